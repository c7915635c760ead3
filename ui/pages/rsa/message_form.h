#pragma once

#include "engine/teaching/pages/rsa_view.h"
#include "ui/kit/page/form.h"
#include "ui/kit/state/job_runner.h"
#include "ui/kit/widgets/wrap_layout.h"

#include <map>
#include <optional>

namespace expound::ui {

/// What is sent, and how.
class MessageForm : public QWidget {
public:
    /// The fields that a beginner does not need go into `more`.
    MessageForm(const Appearance& appearance, Form& form, WrapLayout& more);

    bool isBusy() const { return reader_.isBusy(); }

private:
    void showInput();
    void showKind();
    void showCaption();
    void takeTyped();
    std::string& typed() { return typed_[view_.messageKind]; }

    Form& form_;
    const RsaView& view_ = form_.inputs<RsaView>();
    QLineEdit* message_ = makeNumberEdit();
    Field* messageField_ = form_.labelled(view_.message, message_, 9);
    Field* browse_;
    /// What was typed for each kind, so that it is there again after a change. For a file, its path.
    std::map<MessageKind, std::string> typed_{{MessageKind::Number, RsaView().message},
                                              {MessageKind::Blocks, "65 66 67"},
                                              {MessageKind::Letters, "MATH"},
                                              {MessageKind::Text, "Hi!"}};
    /// A scene's copy of a file, which stands in while no path is typed.
    std::optional<Bytes> heldFile_;
    JobRunner reader_;
    Form::Editor editor_ = form_.bind(view_.message, [this] { showInput(); });
};

} // namespace expound::ui
