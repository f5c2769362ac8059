// In milliseconds. The tests serve their own.
export const timings = {
  request: 10_000, // before a request counts as lost
  download: 120_000, // the same, for the engine
  silence: 25_000, // before a stream counts as lost: two of the server's heartbeats, and a margin
  poll: 3000, // between looks at a table while there is no stream
  thinking: 2000, // the most that the computer takes for a move
};
