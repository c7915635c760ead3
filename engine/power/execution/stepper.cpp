#include "engine/power/execution/stepper.h"

#include <algorithm>

namespace expound {
namespace {

void addEvents(Events& events, const Plan& plan, int index)
{
    const Operation& operation = plan.operations[index];
    const auto inTable = [&plan](Register reg) { return plan.registers[reg].role != RegisterRole::Variable; };
    if (operation.phase == Phase::Main && operation.action != Action::LoadOne) {
        if (inTable(operation.left) && operation.left != operation.right) {
            events.emplace_back(EntryRead{operation.left});
        }
        if (inTable(operation.right)) {
            events.emplace_back(EntryRead{operation.right});
        }
    }
    switch (operation.action) {
    case Action::Square: events.emplace_back(Squared{index}); break;
    case Action::Multiply: events.emplace_back(Multiplied{index}); break;
    case Action::Invert: events.emplace_back(Inverted{index}); break;
    case Action::Load:
    case Action::LoadOne: events.emplace_back(Loaded{index}); break;
    }
    if (inTable(operation.target)) {
        events.emplace_back(EntryStored{operation.target});
    }
}

} // namespace

int Stepper::first() const
{
    const Partition& partition = trace_->plan().partition;
    return partition.whyCut == nullptr ? 0 : -static_cast<int>(partition.windows.size()) - 1;
}

Events Stepper::seek(int position)
{
    position_ = std::clamp(position, first(), last());
    return events();
}

bool Stepper::endsWindow(int position) const
{
    if (position <= 0 || position >= last()) {
        return true;
    }
    const std::vector<Operation>& operations = trace_->plan().operations;
    return !inSameGroup(operations[trace_->steps()[position - 1]], operations[trace_->steps()[position]]);
}

int Stepper::nextWindowEnd() const
{
    int position = std::clamp(position_ + 1, 0, last());
    while (!endsWindow(position)) {
        ++position;
    }
    return position;
}

int Stepper::previousWindowEnd() const
{
    int position = position_ - 1;
    while (!endsWindow(position)) {
        --position;
    }
    return position < 0 ? first() : position;
}

int Stepper::windowsCut() const
{
    return position_ < 0 ? position_ - first() : static_cast<int>(trace_->plan().partition.windows.size());
}

int Stepper::windowOfCut(int ordinal) const
{
    const Partition& partition = trace_->plan().partition;
    return partition.cutFrom == Direction::FromTop ? ordinal
                                                   : static_cast<int>(partition.windows.size()) - 1 - ordinal;
}

bool Stepper::isCut(int window) const
{
    // Going from a cut to its window is its own inverse.
    return windowOfCut(window) < windowsCut();
}

int Stepper::operationsDone() const
{
    return position_ < 0 ? 0 : position_ == last() ? trace_->operationCount() : trace_->steps()[position_];
}

std::optional<int> Stepper::currentStep() const
{
    return position_ > 0 ? std::optional(trace_->steps()[position_ - 1]) : std::nullopt;
}

const Operation* Stepper::scanOperation() const
{
    const std::vector<Operation>& operations = trace_->plan().operations;
    if (const std::optional<int> step = currentStep(); step && operations[*step].window != nowhere) {
        return &operations[*step];
    }
    for (int i = currentStep().value_or(0); i < operationsDone(); ++i) {
        if (operations[i].window != nowhere) {
            return &operations[i];
        }
    }
    return nullptr;
}

Events Stepper::events() const
{
    Events events;
    if (position_ < 0 && windowsCut() > 0) {
        events.emplace_back(WindowCut{windowOfCut(windowsCut() - 1)});
    }
    for (int i = currentStep().value_or(0); i < operationsDone(); ++i) {
        addEvents(events, trace_->plan(), i);
    }
    if (position_ == last()) {
        events.emplace_back(Finished{});
    }
    return events;
}

} // namespace expound
