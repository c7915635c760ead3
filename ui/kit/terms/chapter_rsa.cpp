#include "ui/kit/terms/chapters.h"

namespace expound::ui {

GlossaryChapter termsOfRsa()
{
    return {
        formula("RSA"),
        {
            {formula("RSA"), formula("rsa"),
             phrase(
                 "A way to send secrets, named after Rivest, Shamir and Adleman. Anyone can encrypt a "
                 "message m as c = m^{e} mod n. Only the holder of d can bring it back, as m = c^{d} mod n."),
             phrase("With n = 33, e = 3 and d = {{inverse 3 20}}: 4^{3} mod 33 = {{power 4 3 33}}, and "
                    "{{power 4 3 33}}^{7} mod 33 = {{power 31 7 33}}.")},
            {phrase("Public key, n and e"), phrase("public key*|public exponent*|public e"),
             phrase("The two numbers that anyone may know: the modulus n, which is the product of two secret "
                    "primes p and q, and the exponent e. They encrypt, and check signatures."),
             phrase("p = 3 and q = 11 give n = {{value 3*11}}.")},
            {phrase("Private key, d"),
             phrase("private key*|private exponent*|private operation*|private d|secret key*"),
             phrase(
                 "The secret exponent d, which is the inverse of e modulo φ or λ. Raising to the power d is "
                 "the private operation: it decrypts and signs. Whoever learns p and q can work d out."),
             phrase("For φ = 20 and e = 3, d = {{inverse 3 20}}, since 3 · {{inverse 3 20}} mod 20 = 1.")},
            {phrase("Key size"), phrase("key size*|key bits"),
             phrase("How many bits the modulus n has. Real keys have 2048 or more. A toy key is small enough "
                    "to work by hand, and guards nothing."),
             phrase("n = 3233 has {{bits 3233}} bits.")},
            {phrase("Plaintext, ciphertext"), phrase("plaintext*|ciphertext*"),
             phrase("The plaintext m is the message as it is meant to be read. Encrypting turns it into the "
                    "ciphertext c, which is what travels. Decrypting turns c back into m."),
             phrase("With n = 33 and e = 3, m = 4 travels as c = {{power 4 3 33}}.")},
            {phrase("Eavesdropper"), phrase("eavesdropper*"),
             phrase("Someone who sees all that travels between the sender and the receiver, but none of "
                    "their secrets."),
             phrase("In RSA an eavesdropper sees n, e and c, but not p, q, d or m.")},
            {phrase("Signature"), phrase("signature*"),
             phrase("A number that only the holder of the private key can make from a message: s = m^{d} mod "
                    "n. Anyone can verify it, by checking that s^{e} mod n is m."),
             phrase("4^{7} mod 33 = {{power 4 7 33}}, and {{power 4 7 33}}^{3} mod 33 = {{power 16 3 33}}.")},
            {phrase("Block"), phrase("block|blocks"),
             phrase("RSA takes only numbers below n. So a longer message is cut into pieces, its blocks, and "
                    "each is encrypted by itself."),
             phrase("With A = 00, B = 01 and so on, the letters HI make the block 0708.")},
            {phrase("Textbook RSA"), phrase("textbook rsa|raw rsa"),
             phrase("RSA with no padding: the message itself is raised to the power. It is good for "
                    "learning, but unsafe, since equal messages give equal ciphertexts."),
             phrase("With n = 33 and e = 3, the message 4 becomes {{power 4 3 33}} every time.")},
            {phrase("Padding, OAEP, PSS, PKCS#1"), phrase("padding*|padded|oaep|pss|pkcs#1|pkcs1"),
             phrase(
                 "Bytes that are mixed into a message by a fixed rule before RSA is applied. The standard "
                 "PKCS#1 gives the rules: OAEP for encrypting, PSS for signing, and an older one for each."),
             phrase("OAEP mixes in random bytes, so “yes” encrypts differently each time.")},
            {phrase("Hash, mask hash"), phrase("hash|hashes|mask hash"),
             phrase("A function that turns any data into a short fingerprint, from which the data cannot be "
                    "worked out. OAEP and PSS also use a hash, the mask hash, to scramble their block. Both "
                    "sides must choose the same ones."),
             phrase("SHA-256 gives 256 bits, for one letter or for a whole book.")},
            {phrase("Short exponents, dp and dq"), phrase("dp|dq|short exponent*"),
             phrase("The private exponent as the CRT uses it: dp = d mod (p − 1) serves modulo p, and dq = d "
                    "mod (q − 1) serves modulo q. Each has about half as many bits as d."),
             phrase("For d = 2753 and p = 61, dp = 2753 mod 60 = {{remainder 2753 60}}.")},
            {phrase("Variants of RSA"), phrase("variant*|multi-prime|multi-power|rebalanced|rprime"),
             phrase("Keys that are built to decrypt faster. Multi-prime has more than two primes, and "
                    "multi-power has n = p^{2}q. Rebalanced has a very short dp and dq but a long e, and "
                    "RPrime is both rebalanced and multi-prime."),
             phrase("A multi-prime modulus: 11 · 17 · 23 = {{value 11*17*23}}.")},
            {phrase("Key files, PEM, DER"), phrase("pem|key file*"),
             phrase("DER is a standard way to write a key's numbers as bytes. PEM is the same bytes as lines "
                    "of text. OpenSSL, a widely used program for cryptography, reads and writes both."),
             phrase("A PEM file begins with a line such as -----BEGIN PUBLIC KEY-----.")},
            {phrase("Seed"), phrase("seed|seeds|seeded"),
             phrase("A number from which “random” choices are computed. The same seed gives the same choices "
                    "again, so a seeded key is no secret."),
             phrase("Two students who type the seed 7 get the same key.")},
        }};
}

} // namespace expound::ui
