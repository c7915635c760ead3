#include "ui/shell/view_capture.h"

#include "engine/teaching/lesson/private_keys.h"
#include "ui/kit/widgets/file_dialogs.h"
#include "ui/kit/widgets/question_box.h"

namespace expound::ui {

namespace {

Scene sceneOf(Page& page)
{
    // A clicker cannot skip, so a long run stays where it is until its last step is set.
    constexpr int mostStepsClicked = 64;
    if (!page.problem().empty()) {
        throw InputError(phrase("This view cannot be kept. %1", page.problem()));
    }
    Scene scene = page.scene();
    if (page.player() != nullptr && page.player()->timeline().last - scene.step > mostStepsClicked) {
        scene.lastStep = scene.step;
    }
    return scene;
}

} // namespace

void captureView(Page& page, const std::function<void(const Scene&)>& take)
{
    warnOnFailure(page.window(), [&] {
        const Scene scene = sceneOf(page);
        if (!mayHoldPrivateKey(scene.view)) {
            return take(scene);
        }
        const Reply keep{phrase("Keep it in the lesson"), [take, scene] { take(scene); }};
        if (const std::optional<View> open = withPublicKeyOnly(scene.view)) {
            askUser(page.window(),
                    phrase("This view holds a private key. Anyone who gets the lesson's file could read it. "
                           "With the public key only, the scene can encrypt and no more."),
                    {{phrase("Public key only"), [take, open] { take({*open}); }}, keep});
        } else {
            askUser(page.window(),
                    phrase("This view holds a long number, which may be part of a private key. Anyone who "
                           "gets the lesson's file could read it."),
                    {keep});
        }
    });
}

} // namespace expound::ui
