/** The normal quantile of 80% power. Added to 1.96, it gives the familiar 2.8. */
export const POWER_Z = 0.84;

/**
 * The z that leaves alpha in the two tails of a normal distribution, to two decimals as tables print
 * it: 1.96 for 0.05.
 */
export function criticalZ(alpha: number): number {
  let [low, high] = [0, 8];
  for (let halving = 0; halving < 53; halving++) {
    const z = (low + high) / 2;
    if (massWithin(z) < 1 - alpha) low = z;
    else high = z;
  }
  return Math.round(100 * low) / 100;
}

/** The probability below z. */
export function normalCdf(z: number): number {
  return (1 + Math.sign(z) * Math.min(1, massWithin(Math.min(8, Math.abs(z))))) / 2;
}

/** The probability between −z and z, by the series 2·φ(z)·(z + z³/3 + z⁵/(3·5) + …). */
function massWithin(z: number): number {
  let sum = 0;
  for (let term = z, n = 3; sum + term > sum; term *= z ** 2 / n, n += 2) sum += term;
  return sum * Math.exp(-(z ** 2) / 2) * Math.sqrt(2 / Math.PI);
}
