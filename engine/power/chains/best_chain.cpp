#include "engine/power/chains/best_chain.h"

#include "engine/power/chains/annealing.h"
#include "engine/power/chains/bounds.h"
#include "engine/power/chains/classic_chains.h"
#include "engine/power/chains/exact_search.h"
#include "engine/power/chains/window_chain.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace expound {

namespace {

/// The best chain of all threads.
class Record {
public:
    Record(AdditionChain chain, int lowerBound) : lowerBound_(lowerBound), best_{std::move(chain)}
    {
        best_.isShortest = length() <= lowerBound;
    }

    int length() const
    {
        const std::scoped_lock lock(mutex_);
        return static_cast<int>(best_.chain.size());
    }

    void offer(AdditionChain chain)
    {
        const std::scoped_lock lock(mutex_);
        if (chain.size() < best_.chain.size()) {
            best_.chain = std::move(chain);
        }
        raiseBound(lowerBound_);
    }

    void proveAtLeast(int length)
    {
        const std::scoped_lock lock(mutex_);
        raiseBound(length);
    }

    /// Returns at once when the chain is proved shortest.
    FoundChain after(std::chrono::milliseconds wait)
    {
        std::unique_lock lock(mutex_);
        proved_.wait_for(lock, wait, [this] { return best_.isShortest; });
        return best_;
    }

private:
    void raiseBound(int length)
    {
        lowerBound_ = std::max(lowerBound_, length);
        best_.isShortest = std::ssize(best_.chain) <= lowerBound_;
        proved_.notify_all();
    }

    mutable std::mutex mutex_;
    std::condition_variable proved_;
    int lowerBound_;
    FoundChain best_;
};

void anneal(const std::stop_token& stop, const Integer& n, Seed seed, Record& record)
{
    Annealer annealer(n, seed);
    // A long chain is slow to build, so it is built only once a run of improvements has ended.
    const int patience = bitLength(n) > 4096 ? 20 : 1;
    for (int sinceImproved = 0; !stop.stop_requested();) {
        sinceImproved = annealer.tryChange() ? 0 : sinceImproved + 1;
        if (sinceImproved == patience && annealer.bestLength() <= record.length() + 1) {
            record.offer(annealer.bestChain());
        }
    }
}

void prove(const std::stop_token& stop, int n, Record& record)
{
    try {
        AdditionChain shortest = provedChain(n, {stop});
        record.proveAtLeast(static_cast<int>(shortest.size()));
        record.offer(std::move(shortest));
    } catch (const Cancelled&) {
        return;
    }
}

void keepShorter(AdditionChain& best, AdditionChain other)
{
    if (other.size() < best.size()) {
        best = std::move(other);
    }
}

} // namespace

AdditionChain annealedChain(const Integer& n, int trials, const Progress& progress)
{
    AdditionChain best = ascending(bestWindowChain(Bits(n)));
    keepShorter(best, runsOfOnesChain(n, progress));
    // Beyond this, these never win.
    if (constexpr int mostBits = 1024; bitLength(n) <= mostBits) {
        for (const auto strategy : {bosCosterChain, continuedFractionChain, factorChain}) {
            keepShorter(best, strategy(n, progress));
        }
    }
    const int lowerBound = chainLowerBound(n);
    if (trials > 0 && std::ssize(best) > lowerBound) {
        Annealer annealer(n, 0);
        for (int trial = 0; trial < trials && annealer.bestLength() > lowerBound; ++trial) {
            progress.throwIfCancelled();
            annealer.tryChange();
        }
        keepShorter(best, annealer.bestChain());
    }
    return best;
}

AdditionChain provedChain(int n, const Progress& progress)
{
    const AdditionChain known = annealedChain(n, std::min(n / 4, 12'000), progress);
    return shortestChainBelow(n, static_cast<int>(known.size()), progress).value_or(known);
}

FoundChain searchBestChain(const Integer& n, double seconds, Seed seed, const Progress& progress,
                           const std::function<void(const FoundChain&)>& listener)
{
    const auto start = std::chrono::steady_clock::now();
    Record record(annealedChain(n, 0, progress), chainLowerBound(n));

    // Each thread holds a whole chain while it builds one.
    const int affordable = std::max(2, static_cast<int>(2e9 / bitLength(n) / bitLength(n)));
    const int threads =
        n == 1 ? 0 : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 2, affordable);
    std::vector<std::jthread> workers;
    for (int i = 0; i < threads; ++i) {
        workers.emplace_back([&, i](const std::stop_token& stop) {
            if (i == 0 && bitLength(n) <= exactSearchBits) {
                prove(stop, n.convert_to<int>(), record);
            } else if (n > exactSearchLimit) {
                anneal(stop, n, seed + i, record);
            }
        });
    }
    for (std::size_t told = std::numeric_limits<std::size_t>::max();;) {
        FoundChain best = record.after(std::chrono::milliseconds(20));
        const double elapsed =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (best.isShortest || elapsed >= seconds) {
            return best;
        }
        if (listener && std::exchange(told, best.chain.size()) > best.chain.size()) {
            listener(best);
        }
        progress.report(elapsed / seconds);
    }
}

} // namespace expound
