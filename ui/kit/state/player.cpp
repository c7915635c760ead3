#include "ui/kit/state/player.h"

#include <algorithm>
#include <cmath>

namespace expound::ui {

namespace {

constexpr Motion stepMotion{250};
constexpr Motion noMotion{0};

} // namespace

Player::Player()
{
    connect(&clock_, &QTimer::timeout, this, &Player::tick);
}

void Player::load(Timeline timeline, int position)
{
    pause();
    timeline_ = std::move(timeline);
    moveTo(position, noMotion);
}

void Player::setWaiting(bool waiting)
{
    waiting_ = waiting;
    for (const Move move : std::exchange(keptMoves_, {})) {
        perform(move);
    }
    if (!waiting) {
        emit waitingEnded();
    }
}

void Player::perform(Move move)
{
    if (waiting_) {
        keptMoves_.push_back(move);
        return;
    }
    if (timeline_.first == timeline_.last) {
        return;
    }
    const bool wasPlaying = isPlaying();
    pause();
    switch (move) {
    case Move::Start: return seek(0);
    case Move::End: return seek(timeline_.last);
    case Move::Previous: return seek(position_ - 1);
    case Move::PreviousGroup: return seek(timeline_.previousGroupEnd(position_));
    case Move::NextGroup: return seek(timeline_.nextGroupEnd(position_));
    case Move::Next: return moveTo(position_ + 1, position_ < timeline_.last ? stepMotion : noMotion);
    case Move::PlayOrPause: break;
    }
    if (!wasPlaying) {
        const bool again = position_ == timeline_.last;
        moveTo(again ? 0 : position_ + 1, again ? noMotion : stepMotion);
        play(timeline_.last, speed_);
    }
}

void Player::seek(int position)
{
    pause();
    moveTo(position, noMotion);
}

void Player::playPrelude()
{
    constexpr double mostSeconds = 20;
    seek(timeline_.first);
    play(0, std::max(speed_, -timeline_.first / mostSeconds));
}

void Player::setSpeed(double speed)
{
    speed_ = speed;
    if (isPlaying()) {
        play(playUntil_, speed);
    }
}

void Player::play(int until, double speed)
{
    if (position_ >= until) {
        return;
    }
    constexpr double mostFramesPerSecond = 32;
    playUntil_ = until;
    stride_ = static_cast<int>(std::ceil(speed / mostFramesPerSecond));
    clock_.start(qRound(1000 * stride_ / speed));
    emit playingChanged();
}

void Player::pause()
{
    if (isPlaying()) {
        clock_.stop();
        emit playingChanged();
    }
}

void Player::tick()
{
    const Motion interval = clock_.intervalAsDuration();
    moveTo(std::min(position_ + stride_, playUntil_),
           interval >= stepMotion / 2 ? std::min(interval, stepMotion) : noMotion);
    if (position_ == playUntil_) {
        pause();
    }
}

void Player::moveTo(int position, Motion motion)
{
    position_ = std::clamp(position, timeline_.first, timeline_.last);
    emit moved(position_, motion);
}

} // namespace expound::ui
