let hasAsked = false;

/** Asks the browser not to evict what is stored. Firefox prompts the player, so call it once there is work to keep. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Plain http has no such call, and it rejects where storage is denied, which the save itself reports.
  navigator.storage?.persist().catch(() => {});
}
