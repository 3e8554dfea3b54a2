// Times are stored in UTC, and shown in the reader's zone.

export function localTime(text) {
  const time = new Date(text.replace(/\[.*\]$/, ""));
  const style = { year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  return isNaN(time) ? text : time.toLocaleString([], style);
}

export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time[datetime]")) time.textContent = localTime(time.dateTime);
}

showLocalTimes(document);
