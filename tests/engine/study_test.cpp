#include "engine/labs/study/report_chart.h"
#include "engine/labs/study/report_table.h"
#include "engine/labs/study/study.h"
#include "engine/power/methods/catalogue.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <numeric>

namespace expound::test {
namespace {

/// Time passes only when a runner says so.
struct FakeTime {
    double now = 0;
    Clock clock()
    {
        return [this] { return now; };
    }
    Runner runner(std::function<double()> seconds, double tableSeconds = 0)
    {
        return {[this, seconds = std::move(seconds), tableSeconds](const Clock&, const Progress&) {
                    now += seconds();
                    return Lap{7, tableSeconds};
                },
                7};
    }
};

/// Each reading is a millisecond later.
Clock tickingClock()
{
    return [now = 0.0]() mutable { return now += 1e-3; };
}

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    /// The ranks are those of the usual tables for the sign test.
    void theIntervalOfTheMedianHasTheTabulatedRanks()
    {
        for (const auto& [count, low, high] : {std::tuple(1, 1, 1),
                                               {5, 1, 5},
                                               {9, 2, 8},
                                               {20, 6, 15},
                                               {50, 18, 33},
                                               {100, 40, 61},
                                               {2000, 956, 1045}}) {
            std::vector<double> samples(count);
            std::iota(samples.rbegin(), samples.rend(), 1);
            const Estimate found = estimate(samples);
            QCOMPARE(found.median, (count + 1) / 2.0);
            QCOMPARE(found.interval.low, low);
            QCOMPARE(found.interval.high, high);
        }
    }

    void theFitFindsAPower()
    {
        QCOMPARE(fittedExponent(std::vector<Point>{{2, 40}, {4, 320}, {10, 5000}}), 3.0);
    }

    void aQuietRaceEndsEarlyAndIgnoresOutliers()
    {
        FakeTime time;
        int runs = 0;
        const Standings standings =
            race({time.runner([] { return 0.01; }),
                  time.runner([&runs] { return ++runs % 10 == 1 ? 0.5 : 0.0075; }, 0.001)},
                 100, time.clock());
        QVERIFY(std::abs(standings.timings[1].ratio.median - 0.75) < 1e-9);
        QCOMPARE(standings.timings[1].tableTime, 0.001);
        QCOMPARE(standings.rounds, 30);
        QVERIFY(!standings.isNoisy());
    }

    void aMachineThatSlowsDownKeepsItsRatios()
    {
        FakeTime time;
        const auto slowing = [&time](double seconds) {
            return time.runner([&time, seconds] { return seconds * (1 + time.now); });
        };
        const Standings standings = race({slowing(0.002), slowing(0.004)}, 2, time.clock());
        QVERIFY(std::abs(standings.timings[1].ratio.median - 2) < 0.02);
    }

    void aNoisyRaceSaysSoAndKeepsItsBudget()
    {
        FakeTime time;
        Random random(1);
        const auto erratic = [&random] { return 0.01 + 0.001 * static_cast<double>(random.word() % 20); };
        int reports = 0;
        const Standings standings = race({time.runner(erratic), time.runner(erratic)}, 2, time.clock(), {},
                                         [&reports](const Standings&) { ++reports; });
        QVERIFY(standings.isNoisy());
        QVERIFY(time.now > 1.9 && time.now < 2.05);
        QVERIFY(reports >= 6);
    }

    void aWrongResultStopsTheRace()
    {
        FakeTime time;
        Runner wrong = time.runner([] { return 0.01; });
        wrong.expected = 8;
        QVERIFY_THROWS_EXCEPTION(std::logic_error, race({wrong}, 1, time.clock()));
    }

    void everyStudyRunsAndDraws()
    {
        for (const Study* study : studies()) {
            const StudySettings settings{.sizes = {1024, 512}, .seconds = 0.01};
            for (const Report& report :
                 {previewStudy(*study, settings), runStudy(*study, settings, {}, {}, tickingClock())}) {
                QCOMPARE(report.sizes(), std::vector({512, 1024}));
                QCOMPARE(readableTable(report, &report).rowCount, std::ssize(report.rows));
                QVERIFY(!study->verdict(report, 1024).empty());
                QVERIFY(!study->publishedBy.empty() ||
                        std::ranges::none_of(report.rows,
                                             [](const ReportRow& row) { return row.published.has_value(); }));
                QVERIFY(report.rounds == 0 || !chartOf(report, 1024, &report).series.empty());
            }
        }
    }

    void countsAndPublishedFiguresStandBesideEachRow()
    {
        const Report windows = previewStudy(findStudy("window"), {.sizes = {1024}});
        const ReportRow& huge = *windows.find("m-ary:m=1024", 1024);
        QCOMPARE(huge.published->ratio, 6.264);
        QVERIFY(*huge.predictedRatio > 1.35 && *huge.predictedRatio < 1.45);
        QCOMPARE(*huge.tableBits, 1022 * 1024);

        const Report encryption = previewStudy(findStudy("encrypt"), {});
        QCOMPARE(*encryption.find("m-ary:m=8", 2048)->operations, Integer(22));
        QCOMPARE(plain(encryption.find("m-ary:m=8,table=reduced", 2048)->published->source), "Table 3.3");
        QVERIFY(!previewStudy(findStudy("encrypt"), {.exponent = 3}).find("m-ary:m=8", 2048)->published);
    }

    void theVerdictNamesTheWinnerAndADisagreement()
    {
        Report report = previewStudy(findStudy("methods"),
                                     {.methods = {parseMethodSpec("m-ary:m=64"), parseMethodSpec("ladder")}});
        report.rounds = 30;
        for (int i = 0; const double ratio : {1.0, 0.8, 2.0}) {
            const Estimate share{ratio, {ratio, ratio}};
            report.rows[i++].timing = Timing{share.times(1e-3), share};
        }
        VERIFY_CONTAINS(plain(report.study->verdict(report, 2048)),
                        "m-ary, m = 64 wins: it takes 800 µs, which is 20% less than binary");
        VERIFY_CONTAINS(plain(report.study->verdict(report, 2048)), "Güner published 23% less");
        VERIFY_CONTAINS(plain(cautionsOn(report, 2048)), "Montgomery ladder took 200% of the time of binary");
    }
};

const Suite<StudyTest> studySuite;

} // namespace

} // namespace expound::test

#include "study_test.moc"
