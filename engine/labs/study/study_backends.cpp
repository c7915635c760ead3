#include "engine/labs/study/peers.h"
#include "engine/labs/study/study.h"
#include "engine/labs/study/verdict.h"
#include "engine/power/core/quantity.h"
#include "engine/power/methods/catalogue.h"

namespace expound {

namespace {

void enterBackends(Lineup& lineup, const Workload& work, const StudySettings& settings)
{
    if (settings.methods.size() > 1) {
        throw InputError(phrase("The study backends runs one method on every back end; choose one."),
                         Culprit::Method);
    }
    const MethodSpec method = settings.methods.empty() ? defaultMethod() : settings.methods.front();
    const auto addBackend = [&](const Backend& backend) {
        ReportRow& row = lineup.addMethod(method, backend);
        row.family = row.name = backend.id;
        row.familyLabel = row.label = backend.name;
        row.published.reset();
    };

    lineup.addPeer("gmp", formula("GMP mpz_powm"),
                   [work] { return gmpPower(work.base, work.exponent, work.modulus); });
    lineup.addPeer("gmp-sec", formula("GMP mpz_powm_sec"),
                   [work] { return gmpSecurePower(work.base, work.exponent, work.modulus); });
    lineup.addPeer("openssl", formula("OpenSSL BN_mod_exp_mont"),
                   opensslPower(work.base, work.exponent, work.modulus));
    lineup.addPeer("boost-cpp-int", formula("Boost cpp_int"),
                   boostPower(work.base, work.exponent, work.modulus));
    std::ranges::for_each(backends(), addBackend);
    if (lineup.report.find(settings.backend->id, bitLength(work.modulus)) == nullptr) {
        addBackend(*settings.backend);
    }
}

Text backendsVerdict(const Report& report, int bits)
{
    if (!report.at("tuned", bits).isMeasured()) {
        return report.rounds == 0
                   ? phrase("Every back end does the same operations, so the count cannot tell them apart.")
                   : phrase("This method is too slow to run at this size, so its times are extrapolated.");
    }
    const auto ratioOf = [&](std::string_view name) { return report.at(name, bits).timing->ratio.median; };
    const ReportRow& peer = report.at(ratioOf("openssl") < ratioOf("gmp") ? "openssl" : "gmp", bits);
    return phrase("Tuned takes %1 of the time of the faster peer, %2. Against division, Barrett takes %3 and "
                  "portable Montgomery %4 (measured).",
                  fixed(ratioOf("tuned") / ratioOf(peer.name), 2), peer.label,
                  amountAgainst(ratioOf("barrett") / ratioOf("division")),
                  amountAgainst(ratioOf("montgomery") / ratioOf("division")));
}

} // namespace

const Study& backendsStudy()
{
    static const Study study{
        .id = "backends",
        .name = phrase("Back ends"),
        .question = phrase("What does the reduction cost?"),
        .picture = Picture::Bars,
        .baseline = formula("mpz_powm"),
        .usualSizes = {2048},
        .takesMethods = true,
        .enter = enterBackends,
        .verdict = backendsVerdict,
    };
    return study;
}

} // namespace expound
