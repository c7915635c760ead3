#pragma once

namespace expound::limits {

inline constexpr int numberBits = 32'768;
inline constexpr int intermediateBits = 2 * numberBits;
inline constexpr int bracketDepth = 64;
inline constexpr int expressionTerms = 4096;
inline constexpr int numberTextBytes = 1 << 20;
inline constexpr int linkBytes = 1 << 20;
inline constexpr int fileBytes = 16 << 20;
inline constexpr int lessonScenes = 500;
inline constexpr int captionCharacters = 4000;
inline constexpr int lessonMessageBytes = 64 << 10;
inline constexpr int worksheetProblems = 1000;
inline constexpr int slides = 5000;
inline constexpr int radix = 4096;
inline constexpr int width = 12;
inline constexpr int planOperations = 131'072;

} // namespace expound::limits
