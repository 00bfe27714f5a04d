const MEGABYTE = 1_000_000;

/**
 * Rates are for one network address in one minute, and apply only to `serve`. A class shares an address,
 * so each leaves room for 100 people doing the same thing at once. Text lengths are in the request schemas.
 */
export const LIMITS = {
  requestsPerMinute: 20_000,
  scoresPerMinute: 600,
  postsPerMinute: 300,
  downloadsPerMinute: 120,
  uploadsPerMinute: 600,
  errorReportsPerMinute: 200,
  roomsPerMinute: 300,
  joinsPerMinute: 3000,
  /** Any JSON body but a finished game or a room's table. */
  bodyBytes: 64_000,
  gameBytes: 16 * MEGABYTE,
  tableBytes: MEGABYTE,
  uploadBytes: 100 * MEGABYTE,
  /** Arriving, queued or being made, previews included. */
  waitingUploads: 300,
  makeSeconds: 60,
  waitingReplays: 200,
  /** Of finished games that are arriving, waiting or being replayed. */
  waitingGameBytes: 100 * MEGABYTE,
  replaySeconds: 60,
  /** Stored, each until it has had no visit for `roomDays`. */
  rooms: 10_000,
  roomDays: 90,
  roomsInUse: 500,
  /** In all rooms together. */
  players: 2000,
  playersPerRoom: 150,
  /** Everyone who has ever come. */
  seatsPerRoom: 1000,
  messageBytes: 256_000,
  messagesPerSecond: 100,
  silentHoldSeconds: 4,
  stillHoldSeconds: 30,
  idleRoomSeconds: 30 * 60,
  /** On PostgreSQL, a server that is silent for this long loses its rooms and uploads to the others. */
  silentServerSeconds: 5,
  /** Once the log is this long, visitors' reports are refused. The server's own errors never are. */
  logBytesForReports: 50 * MEGABYTE,
  /** Uploaded puzzles and the database together. */
  siteBytes: 10_000 * MEGABYTE,
  /** What a site always leaves free on its disk. */
  freeBytes: 200 * MEGABYTE,
};

export type Limits = typeof LIMITS;

/** A site on PostgreSQL has many servers' worth of rooms to store. */
export const CLUSTER_LIMITS: Limits = { ...LIMITS, rooms: 100_000 };

/** Route options that give a route a rate of its own. */
export function perMinute(max: number): { rateLimit: { max: number; timeWindow: number } } {
  return { rateLimit: { max, timeWindow: 60_000 } };
}
