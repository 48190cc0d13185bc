import { median } from 'd3-array';

/** `ONLY=knn,som` narrows a benchmark to those lessons or simulations. */
export const isWanted = (name) => process.env.ONLY?.split(',').includes(name) ?? true;

/** The median CPU time of one call in milliseconds, after a warm-up. */
export function cpuTime(work, { rounds = 7, roundMs = 150 } = {}) {
  const timeRound = () => {
    const start = process.cpuUsage();
    const spent = () => {
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000;
    };
    let calls = 0;
    do {
      work();
      calls++;
    } while (spent() < roundMs);
    return spent() / calls;
  };
  timeRound();
  return median(Array.from({ length: rounds }, timeRound));
}

export const ms = (value) => `${Number(value.toPrecision(3))} ms`;

/** For work that is too slow to repeat. */
export function cpuTimeOnce(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** A table row for our time beside a peer's; `target` is the least ratio that is good enough. */
export function versus(work, { ourTime, peerName, peerTime, target }) {
  const ratio = peerTime / ourTime;
  return {
    work,
    ours: ms(ourTime),
    peer: `${peerName} ${ms(peerTime)}`,
    result: `${ratio.toFixed(1)}x`,
    target: `${target}x`,
    met: ratio >= target,
  };
}

export const race = (work, { ours, peer, ...rest }) =>
  versus(work, { ourTime: cpuTime(ours), peerTime: cpuTime(peer, { rounds: 3 }), ...rest });
