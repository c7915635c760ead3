#include "ui/pages/rsa/rsa_page.h"

namespace expound::ui {

HelpTopic RsaPage::help() const
{
    return {.introduction = phrase("A key, a message's way there and back, and how the private operation is "
                                   "sped up. It is for teaching, not for guarding secrets."),
            .entries = {
                {phrase("Generate"),
                 phrase("Makes a key of the given length. With a seed, it is always the same one.")},
                {phrase("Variant"),
                 phrase("How the private operation is split up. A click on a power opens it in Explore.")},
                {phrase("Key file"), phrase("Opens and saves keys in the formats that OpenSSL reads.")},
            }};
}

} // namespace expound::ui
