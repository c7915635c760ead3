#include "engine/power/execution/stepper.h"
#include "engine/power/include/expound/expound.h"
#include "engine/power/methods/catalogue.h"
#include "engine/power/problem/problem.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <map>

namespace expound::test {
namespace {

std::vector<Event> allEventsOf(Run run)
{
    std::vector<Event> events;
    while (std::optional<Event> event = run.next()) {
        events.push_back(std::move(*event));
    }
    return events;
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

/// What the operation must make of its operands, by arithmetic that owes nothing to the engine.
Integer valueDueFrom(const Event& event, const Integer& n)
{
    if (event.operands.empty()) {
        return 1 % n;
    }
    const Integer& first = *event.operands.front().value;
    switch (event.kind) {
    case Event::Kind::Square: return first * first % n;
    case Event::Kind::Multiply: return first * *event.operands.at(1).value % n;
    case Event::Kind::Invert: return gmpPower(first, -1, n);
    default: return first;
    }
}

/// Replays the events alone, after their run and its plan are gone.
void checkEvents(const std::string& method, const Integer& g, const Integer& e, const Integer& n)
{
    const std::vector<Event> events = allEventsOf(Run(PowerPlan(e, method), g, n));
    const PowerPlan plan(e, method);
    const std::vector<std::string> pseudocode = plan.pseudocode();
    std::map<int, Event::Power> held;
    std::map<Event::Phase, int> stepsIn;
    Cost counted;
    for (const Event& event : events) {
        counted.squarings += event.kind == Event::Kind::Square ? 1 : 0;
        counted.multiplications += event.kind == Event::Kind::Multiply ? 1 : 0;
        counted.inversions += event.kind == Event::Kind::Invert ? 1 : 0;
        stepsIn[event.phase] += event.isStep() ? 1 : 0;
        QVERIFY(event.soFar == counted);
        QVERIFY(pseudocode.at(event.line).ends_with(event.code.str()) && event.sentence.str().ends_with('.'));
        QVERIFY(!event.window || event.window == plan.windows().at(event.window->index));
        if (event.kind == Event::Kind::Cut) {
            QVERIFY(event.window && !event.result && held.empty());
            continue;
        }
        for (const Event::Power& operand : event.operands) {
            QVERIFY(held.contains(operand.slot) ? operand == held[operand.slot] : operand.exponent == 1);
        }
        QCOMPARE(*event.result->value, valueDueFrom(event, n));
        QCOMPARE(*event.result->value, gmpPower(g, event.result->exponent, n));
        held[event.result->slot] = *event.result;
    }
    QVERIFY(counted == plan.cost());
    for (const auto& [phase, steps] : stepsIn) {
        QCOMPARE(plan.cost(phase).steps(), steps);
    }
    QCOMPARE(*Run(plan, g, n).result().value, gmpPower(g, e, n));
    QCOMPARE(power(g, e, n, method), gmpPower(g, e, n));
}

class LibraryTest : public QObject {
    Q_OBJECT

    static void addMethods()
    {
        QTest::addColumn<QString>("method");
        for (const MethodInfo& method : methods()) {
            QTest::newRow(method.id.c_str()) << QString::fromStdString(method.id);
        }
    }

private slots:
    void eventsTellTheWholeComputation_data() { addMethods(); }
    void eventsTellTheWholeComputation()
    {
        QFETCH(QString, method);
        for (const int e : {0, 1, -1, 2, 26, 283, -77}) {
            for (const Integer& n : {Integer(1), Integer(391), Integer(1024), powerOfTwo(127) - 1}) {
                checkEvents(method.toStdString(), -5, e, n);
            }
        }
    }

    void forwardBackAndSeekGiveTheSameEvents_data() { addMethods(); }
    void forwardBackAndSeekGiveTheSameEvents()
    {
        QFETCH(QString, method);
        for (const int e : {0, 1, 283, -77}) {
            Run run(PowerPlan(e, method.toStdString()), 5, 391);
            const std::vector<Event> forward = allEventsOf(run);
            QCOMPARE(run.size(), static_cast<int>(forward.size()));
            QVERIFY(run.size() > 0 && !run.previous() && run.position() == 0);
            run.seek(run.size() + 5);
            QVERIFY(!run.next() && run.position() == run.size());
            for (int i = run.size() - 1; i >= 0; --i) {
                Run seeker = run;
                seeker.seek(i);
                QVERIFY(run.previous() == forward[i] && seeker.next() == forward[i]);
                QCOMPARE(run.position(), i);
            }
            run.seek(-5);
            QCOMPARE(run.position(), 0);
        }
    }

    void exploreReceivesTheSameEvents_data() { addMethods(); }
    void exploreReceivesTheSameEvents()
    {
        QFETCH(QString, method);
        Stepper stepper(solve({5, -283, 391, parseMethodSpec(method.toStdString())}).trace);
        std::vector<Event> shown;
        stepper.seek(stepper.first());
        for (std::optional<std::vector<Event>> last; last != stepper.events(); stepper.next()) {
            last = stepper.events();
            shown.insert(shown.end(), last->begin(), last->end());
        }
        QVERIFY(shown == allEventsOf(Run(PowerPlan(-283, method.toStdString()), 5, 391)));
    }

    void everyListedValueMakesASpec()
    {
        QCOMPARE(methods().size(), catalogue().size());
        for (const MethodInfo& method : methods()) {
            for (const MethodInfo::Parameter& parameter : method.parameters) {
                QVERIFY(!parameter.fallback ||
                        std::ranges::count(parameter.values, *parameter.fallback) == 1);
                for (const std::string& value : parameter.values) {
                    const PowerPlan plan(26, method.id + ':' + parameter.key + '=' + value);
                    QCOMPARE(plan.power(5, 391), gmpPower(5, 26, 391));
                    QVERIFY(PowerPlan(26, plan.method()).cost() == plan.cost());
                }
            }
        }
    }

    void aWorkedExampleReadsAsByHand()
    {
        // 250 is 11 11 10 10 in binary.
        const PowerPlan plan(250, "m-ary:m=4");
        QVERIFY((plan.cost(Event::Phase::Table) == Cost{1, 1}) && (plan.cost() == Cost{7, 4}));
        const Event last = allEventsOf(Run(plan)).back();
        QVERIFY(last.kind == Event::Kind::Multiply && last.phase == Event::Phase::Main &&
                !last.result->value);
        QVERIFY((last.window == Event::Window{3, 0, 2, 2, "2"}) && last.place == 0);
        QCOMPARE(last.operands[0].exponent, 248);
        QCOMPARE(last.operands[1].name.str(), "T[2]");
        QCOMPARE(last.result->name.str(), "C");
    }

    void aProductNamesEachExponent()
    {
        const Event::Power result = Run::product(PowerPlan::product({26, -7, 0}), {5, 3, 2}, 391).result();
        QCOMPARE(result.exponent, 26);
        QVERIFY((result.otherExponents == std::vector<Integer>{-7, 0}));
        QCOMPARE(*result.value, gmpPower(5, 26, 391) * gmpPower(3, -7, 391) % 391);
    }

    void badInputIsAnErrorOfOneLine()
    {
        const Integer huge = powerOfTwo(32'768);
        const std::vector<std::pair<const char*, std::function<void()>>> cases{
            {"no method", [] { PowerPlan(5, "guess\ning"); }},
            {"width", [] { PowerPlan(5, "sliding:width=99"); }},
            {"limited", [] { PowerPlan(1'000'000, "naive"); }},
            {"at least one", [] { PowerPlan::product({}); }},
            {"one base", [] { PowerPlan::product({1, 2}, "ladder"); }},
            {"one base", [] { PowerPlan::product({1, 2}).power(5, 7); }},
            {"one base", [] { Run::product(PowerPlan(5), {}, 7); }},
            {"positive", [] { power(5, 3, 0); }},
            {"positive", [] { Run(PowerPlan(3), 5, -7); }},
            {"no inverse", [] { Run(PowerPlan(-1), 17, 391); }},
            {"32769 bits", [&] { power(5, huge, 7); }},
            {"32769 bits", [&] { power(huge, 5, 7); }},
            {"32769 bits", [&] { Run(PowerPlan(3), 5, huge); }},
            {"five", [] { parseInteger("five"); }},
        };
        for (const auto& [cause, action] : cases) {
            const QString message = errorOf(action);
            VERIFY_CONTAINS(message, cause);
            QVERIFY(!message.contains('\n'));
        }
    }
};

const Suite<LibraryTest> librarySuite;

} // namespace
} // namespace expound::test

#include "library_test.moc"
