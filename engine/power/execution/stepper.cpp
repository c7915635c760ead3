#include "engine/power/execution/stepper.h"

#include <algorithm>

namespace expound {

Stepper::Stepper(std::shared_ptr<const Trace> trace) : trace_(std::move(trace))
{
    seek(0);
}

int Stepper::first() const
{
    const Partition& partition = trace_->plan().partition;
    return partition.whyCut == nullptr ? 0 : -static_cast<int>(partition.windows.size()) - 1;
}

bool Stepper::hasLoadAfter(int position) const
{
    if (position <= 0 || position > last()) {
        return false;
    }
    const int following = trace_->steps()[position - 1] + 1;
    return following < trace_->operationCount() && !isStep(trace_->plan().operations[following].action);
}

void Stepper::seek(int position)
{
    position_ = std::clamp(position, first(), last());
    isAtLoad_ = position > last() && hasLoadAfter(position_);
    readEvents();
}

void Stepper::seekThrough(int position)
{
    position_ = std::clamp(position, first(), last());
    isAtLoad_ = hasLoadAfter(position_);
    readEvents();
}

void Stepper::next()
{
    if (isBeforeLoad()) {
        seekThrough(position_);
    } else {
        seek(position_ + 1);
    }
}

void Stepper::previous()
{
    if (isAtLoad_) {
        seek(position_);
    } else {
        seekThrough(position_ - 1);
    }
}

void Stepper::readEvents()
{
    EventReader reader(*trace_);
    std::vector<Event> events;
    if (position_ < 0 && windowsCut() > 0) {
        events.push_back(reader.cut(windowsCut() - 1));
    }
    const int from = isAtLoad_ ? trace_->steps()[position_ - 1] + 1 : currentStep().value_or(0);
    for (int i = from; i < operationsDone(); ++i) {
        events.push_back(reader.operation(i));
    }
    events_ = std::make_shared<const std::vector<Event>>(std::move(events));
}

const Event* Stepper::eventInWindow() const
{
    const auto found =
        std::ranges::find_if(events(), [](const Event& event) { return event.window.has_value(); });
    return found == events().end() ? nullptr : &*found;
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

bool Stepper::isCut(int window) const
{
    return windowOfCut(trace_->plan().partition, window) < windowsCut();
}

int Stepper::operationsDone() const
{
    if (const std::optional<int> step = currentStep()) {
        return *step + 1;
    }
    return position_ < 0 ? 0 : position_ == last() ? trace_->operationCount() : trace_->steps()[position_];
}

std::optional<int> Stepper::currentStep() const
{
    return position_ > 0 && !isAtLoad_ ? std::optional(trace_->steps()[position_ - 1]) : std::nullopt;
}

} // namespace expound
