#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <type_traits>

namespace expound {

struct PageInfo;

/// A struct with the inputs of one page. What a user types is kept as it was typed, so that 2^255 − 21 stays
/// readable.
template <class Inputs>
concept PageInputs = requires {
    { Inputs::page() } -> std::same_as<const PageInfo&>;
};

/// The inputs of any page, by value.
class View {
public:
    template <PageInputs Inputs>
    View(Inputs inputs) : page_(&Inputs::page), held_(std::make_unique<HeldAs<Inputs>>(std::move(inputs)))
    {
    }
    View(const View& other) : page_(other.page_), held_(other.held_->copy()) {}
    /// A view of the same page is copied in place, so references to the inputs stay good.
    View& operator=(const View& other)
    {
        if (page_ == other.page_) {
            held_->assign(*other.held_);
        } else {
            page_ = other.page_;
            held_ = other.held_->copy();
        }
        return *this;
    }

    const PageInfo& page() const { return page_(); }

    template <PageInputs Inputs>
    bool is() const
    {
        return page_ == &Inputs::page;
    }
    /// Throws std::bad_cast for a view of another page.
    template <PageInputs Inputs>
    Inputs& as()
    {
        return dynamic_cast<HeldAs<Inputs>&>(*held_).inputs;
    }
    template <PageInputs Inputs>
    const Inputs& as() const
    {
        return dynamic_cast<const HeldAs<Inputs>&>(*held_).inputs;
    }

    bool operator==(const View& other) const { return page_ == other.page_ && held_->equals(*other.held_); }

private:
    struct Held {
        virtual ~Held() = default;
        virtual std::unique_ptr<Held> copy() const = 0;
        virtual void assign(const Held& other) = 0;
        virtual bool equals(const Held& other) const = 0;
    };

    template <class Inputs>
    struct HeldAs final : Held {
        explicit HeldAs(Inputs given) : inputs(std::move(given)) {}
        std::unique_ptr<Held> copy() const override { return std::make_unique<HeldAs>(inputs); }
        void assign(const Held& other) override { inputs = static_cast<const HeldAs&>(other).inputs; }
        bool equals(const Held& other) const override
        {
            return inputs == static_cast<const HeldAs&>(other).inputs;
        }

        Inputs inputs;
    };

    // Not the description itself, which holds views and so cannot exist before them.
    const PageInfo& (*page_)();
    std::unique_ptr<Held> held_;
};

/// A function that is written for one page's inputs, and called with a View of that page.
template <class Result, class AnyView = const View>
class OnView {
public:
    OnView() = default;
    template <class Function>
        requires(!std::same_as<Function, OnView>)
    OnView(Function function) : call_(erased(std::function(std::move(function))))
    {
    }

    explicit operator bool() const { return static_cast<bool>(call_); }
    Result operator()(AnyView& view) const { return call_(view); }

private:
    template <class Returned, class Inputs>
    static std::function<Result(AnyView&)> erased(std::function<Returned(Inputs&)> typed)
    {
        if constexpr (std::same_as<Inputs, AnyView>) {
            return typed;
        } else {
            return [typed = std::move(typed)](AnyView& view) -> Result {
                return typed(view.template as<std::remove_const_t<Inputs>>());
            };
        }
    }

    std::function<Result(AnyView&)> call_;
};

using ViewChange = OnView<void, View>;

} // namespace expound
