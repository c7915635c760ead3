#include "ui/pages/benchmark/study_form.h"

#include "engine/power/core/index_of.h"
#include "engine/power/methods/catalogue.h"
#include "ui/kit/widgets/multi_choice.h"
#include "ui/kit/widgets/wrap_layout.h"

namespace expound::ui {

namespace {

constexpr auto& offeredSizes = StudySettings::offeredSizes;

int placeInCatalogue(const MethodSpec& method)
{
    return indexOf(catalogue(), &method.method());
}

/// A method that stays ticked keeps its rows, with the parameters that a scene gave them.
void keepTicked(std::vector<MethodSpec>& methods, const std::vector<int>& ticked)
{
    std::erase_if(methods, [&](const MethodSpec& method) {
        return std::ranges::count(ticked, placeInCatalogue(method)) == 0;
    });
    for (const int place : ticked) {
        if (std::ranges::count(methods, place, placeInCatalogue) == 0) {
            const auto later =
                std::ranges::find_if(methods, [place](int other) { return other > place; }, placeInCatalogue);
            methods.emplace(later, *catalogue()[place]);
        }
    }
}

} // namespace

StudyForm::StudyForm(const Appearance& appearance, Form& form, QWidget* runButton) : form_(form)
{
    auto* row = new WrapLayout(appearance, 0.55, this);
    row->add(form.field(view_.study), 1);
    row->add(makeSizesField());
    row->add(new Field(appearance, {}, runButton, 7));
    row->add(new Field(appearance, {}, form.moreButton()));
    row->add(form.underMore(makeMethodsField()));
    row->add(form.underMore(form.field(view_.settings.backend)));
    row->add(form.underMore(form.field(view_.settings.seconds, 5)));
    row->add(exponentField_ = form.underMore(form.field(view_.settings.exponent, 9)), 2);
}

Field* StudyForm::makeSizesField()
{
    auto* choice = new MultiChoice({offeredSizes.begin(), offeredSizes.end()}, phrase("Usual"));
    const auto show = [this, choice] {
        std::vector<int> ticked;
        for (const int bits : view_.settings.sizes.empty() ? view_.study->usualSizes : view_.settings.sizes) {
            ticked.push_back(indexOf(offeredSizes, bits));
        }
        choice->setTicked(ticked);
    };
    form_.whenChanged(view_.study, show);
    connect(choice, &MultiChoice::edited, this, [editor = form_.bind(view_.settings.sizes, show), choice] {
        editor([choice](BenchmarkView& view) {
            view.settings.sizes.clear();
            for (const int index : choice->ticked()) {
                view.settings.sizes.push_back(offeredSizes[index]);
            }
        });
    });
    return form_.labelled(view_.settings.sizes, choice, 11);
}

Field* StudyForm::makeMethodsField()
{
    auto* choice = new MultiChoice(namesOf(catalogue(), &Method::name), phrase("Usual"));
    const Form::Editor editor = form_.bind(view_.settings.methods, [this, choice] {
        std::vector<int> ticked;
        std::ranges::transform(view_.settings.methods, std::back_inserter(ticked), placeInCatalogue);
        choice->setTicked(ticked);
    });
    connect(choice, &MultiChoice::edited, this, [editor, choice] {
        editor([choice](BenchmarkView& view) { keepTicked(view.settings.methods, choice->ticked()); });
    });
    return form_.labelled(view_.settings.methods, choice, 11);
}

} // namespace expound::ui
