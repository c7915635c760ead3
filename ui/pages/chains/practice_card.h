#pragma once

#include "engine/labs/compare/chain_survey.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/field.h"
#include "ui/pages/chains/chain_graph.h"

namespace expound::ui {

/// The student builds a chain, by clicking or by typing it.
class PracticeCard : public Card {
    Q_OBJECT

public:
    explicit PracticeCard(const Appearance& appearance);

    /// Starts afresh if the number has changed.
    void setSurvey(std::shared_ptr<const ChainSurvey> survey);

    const std::vector<Integer>& own() const { return own_; }
    /// Otherwise own() is the last chain that was.
    bool isTypedRight() const { return isTypedRight_; }
    /// Towards the number of the next survey.
    void resume(const std::vector<Integer>& elements);

signals:
    void ownChanged();
    void exploreRequested(const std::vector<expound::Integer>& elements);

private:
    void pick(int element);
    void setOwn(const std::vector<Integer>& elements);
    void readTyped();
    Text standing() const;

    std::shared_ptr<const ChainSurvey> survey_;
    std::vector<Integer> own_{1};
    bool isTypedRight_ = true;
    std::optional<int> picked_;
    ChainGraph* graph_;
    QLineEdit* typed_ = makeNumberEdit();
    FitText* status_;
};

} // namespace expound::ui
