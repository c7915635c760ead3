// steps G E N [SPEC] prints each squaring and multiplication of G^E mod N, and then the result.

#include <expound/expound.h>

#include <iostream>

using expound::Event;

int main(int argc, char** argv)
{
    if (argc != 4 && argc != 5) {
        std::cerr << "usage: steps G E N [SPEC], such as steps 5 26 391 sliding:width=3\n";
        return 2;
    }
    try {
        const expound::Integer base = expound::parseInteger(argv[1]);
        const expound::Integer exponent = expound::parseInteger(argv[2]);
        const expound::Integer modulus = expound::parseInteger(argv[3]);
        expound::Run run(expound::PowerPlan(exponent, argc == 5 ? argv[4] : ""), base, modulus);

        while (const std::optional<Event> event = run.next()) {
            if (event->kind == Event::Kind::Square || event->kind == Event::Kind::Multiply) {
                const Event::Power& made = *event->result;
                std::cout << (event->kind == Event::Kind::Square ? "S  " : "M  ") << made.name << " = g^"
                          << made.exponent << " = " << *made.value << "  " << event->sentence << '\n';
            }
        }
        std::cout << *run.result().value << '\n';
    } catch (const expound::Error& error) {
        std::cerr << "steps: " << error.what() << '\n';
        return 2;
    }
}
