#include "engine/labs/rsa/decryption_diagram.h"

namespace expound {

namespace {

/// In a batch, the root is of a product of messages, so its boxes cannot speak of m and c.
enum class RootOf { Message, Batch };

/// Returns the box of the root.
int drawRoot(Working& working, int cBox, const PrivateRoot& root, const PrivateRoot::Steps& steps,
             RootOf subject)
{
    const Integer c = working.boxes[cBox].value;
    const std::size_t count = steps.residues.size();
    std::vector<int> residues;
    for (std::size_t i = 0; i < count; ++i) {
        const Text name = count == 1                 ? formula("m = c^{d} mod n")
                          : subject == RootOf::Batch ? phrase("its root mod %1", nameOfPrime(i))
                                                     : formula("m_{%1} = c^{d%1} mod %1", nameOfPrime(i));
        residues.push_back(working.add({name, steps.residues[i], {cBox}, root.powers()[i].problemFor(c)}));
    }
    if (count == 1) {
        return residues.front();
    }
    if (steps.lift) {
        const int s = working.add({formula("s = m_{p}^{e−1} mod p^{2}"),
                                   steps.lift->s,
                                   {residues[0]},
                                   root.hensel()->power().problemFor(steps.residues[0])});
        residues[0] = working.add({phrase("lift: m_{p} − (s·m_{p} − c)/(e·s)"), steps.lift->lifted, {s}});
    }
    if (count == 2 && subject == RootOf::Message) {
        const int h = working.add(
            {formula(steps.lift ? "h = (m_{p} − m_{q})·qInv mod p^{2}" : "h = (m_{p} − m_{q})·qInv mod p"),
             steps.joins[0].h, residues});
        return working.add({formula("m = m_{q} + h·q"), steps.m(), {h}});
    }
    int m = residues[1];
    for (std::size_t next = 2; const Garner::Step& join : steps.joins) {
        m = working.add({phrase("joined by CRT"), join.m, {residues[next++ % count], m}});
    }
    return m;
}

} // namespace

Text ideaOf(Variant variant)
{
    switch (variant) {
    case Variant::Plain: return phrase("One power modulo n, which needs neither p nor q.");
    case Variant::Crt:
        return phrase("Powers modulo p and modulo q have numbers and exponents half as long. The Chinese "
                      "remainder theorem (CRT) joins the two results.");
    case Variant::MultiPrime:
        return phrase("With three primes, each power's numbers and exponent are a third as long. The Chinese "
                      "remainder theorem (CRT) joins the results.");
    case Variant::MultiPower:
        return phrase("With n = p^{2}·q, two short powers are enough. Hensel's step lifts the result modulo "
                      "p to one modulo p^{2}, and CRT joins it with q's.");
    case Variant::Rebalanced:
        return phrase("As with CRT, but d is chosen first, so that dp and dq are very short.");
    case Variant::RPrime:
        return phrase("Three primes, and a d that is chosen to be very short modulo each p − 1.");
    case Variant::Batch: break;
    }
    return phrase("Fiat's tree multiplies four ciphertexts with different e into one, takes a single long "
                  "power, and splits the result into the four messages.");
}

Working diagramOf(const PrivateRoot& root, const Integer& c, const PrivateRoot::Steps& steps)
{
    Working working;
    drawRoot(working, working.add({formula("c"), c}), root, steps, RootOf::Message);
    return working;
}

Working diagramOf(const PrivateRoot& root, const BatchTree& tree, const PrivateRoot::Steps& steps)
{
    Working working;
    const std::size_t leaves = tree.size() / 2;
    std::vector<int> values(tree.size());
    for (std::size_t i = leaves; i < tree.size(); ++i) {
        values[i] = working.add({formula("c_{%1}, e = %2", i - leaves + 1, tree[i].exponent), tree[i].value});
    }
    for (std::size_t level = leaves / 2; level >= 1; level /= 2) {
        for (std::size_t i = level; i < 2 * level; ++i) {
            values[i] = working.add(
                {phrase("upper^{%1} · lower^{%2}", tree[2 * i + 1].exponent, tree[2 * i].exponent),
                 tree[i].value,
                 {values[2 * i], values[2 * i + 1]}});
        }
    }

    std::vector<int> roots(tree.size());
    roots[1] = drawRoot(working, values[1], root, steps, RootOf::Batch);
    for (std::size_t i = 2; i < tree.size(); ++i) {
        const Text name = i >= leaves ? formula("m_{%1}", i - leaves + 1)
                                      : formula("m_{%1}·m_{%2}", 2 * i - leaves + 1, 2 * i - leaves + 2);
        roots[i] = working.add({name, tree[i].root, {roots[i / 2]}});
    }
    return working;
}

} // namespace expound
