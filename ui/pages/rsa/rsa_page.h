#pragma once

#include "engine/teaching/pages/rsa_view.h"
#include "ui/kit/page/page.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/table_view.h"
#include "ui/pages/rsa/key_form.h"
#include "ui/pages/rsa/message_form.h"
#include "ui/pages/rsa/working_view.h"

namespace expound::ui {

/// A key, a message's way there and back, and how the variant decrypts.
class RsaPage : public Page {
public:
    explicit RsaPage(Appearance& appearance);

    void start() override { keyForm_->generate(); }
    bool isBusy() const override { return keyForm_->isBusy() || messageForm_->isBusy() || runner_.isBusy(); }
    HelpTopic help() const override;

private:
    using Part = RsaView::Part;

    void load(int step) override;
    void follow() override;
    void abandonWork() override { runner_.abandon(); }
    void arrange() override;
    void showError(const InputError& error) override;

    void takeKey(const RsaKey& key, const Text& origin);
    void present(const Exchange& exchange);
    void activateStage(const QModelIndex& index);
    void saveOutput();
    QPushButton* makeOpenUpButton();

    const RsaView& view_ = form_.inputs<RsaView>();
    std::optional<RsaKey> key_;
    Exchange exchange_;
    QPushButton* openUp_ = makeOpenUpButton();

    KeyForm* keyForm_ = new KeyForm(appearance_, form_);
    MessageForm* messageForm_ = new MessageForm(appearance_, form_);
    Card* keyCard_ = new Card(appearance_, phrase("Key"));
    TableView* keyView_ = new TableView(appearance_, phrase("The key's numbers"), {24, 18});
    Card* messageCard_ = new Card(appearance_, phrase("The way there and back"));
    TableView* stages_ = new TableView(appearance_, phrase("Stages"), {26, 10});
    FitText* outcome_ = new FitText(appearance_, plainText(phrase("Outcome")),
                                    {.ems = 1.1, .weight = QFont::DemiBold, .lines = 2});
    FitText* lesson_ = new FitText(appearance_, plainText(phrase("Lesson")),
                                   {.ems = 0.95, .alignment = Qt::AlignLeft | Qt::AlignTop, .lines = 3});
    Card* variantCard_ = new Card(appearance_, phrase("Private operation"));
    WorkingView* working_ = new WorkingView(appearance_);
    FitText* drawback_ = new FitText(appearance_, plainText(phrase("The catch")), {});

    QWidget* upper_ = nullptr;
    JobRunner runner_;
};

} // namespace expound::ui
