import { useEffect, useState } from 'preact/hooks';
import { type Daily, dailyOn } from '../../../shared/daily';

/** A timer set for midnight would run late after the device has slept, so the clock is read this often. */
const CHECK_MS = 1000;

/** Today's daily, which changes at midnight UTC. */
export function useDaily(): Daily {
  const [daily, setDaily] = useState(() => dailyOn(new Date()));
  useEffect(() => {
    const timer = setInterval(() => {
      const now = dailyOn(new Date());
      if (now.seed !== daily.seed) setDaily(now);
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [daily]);
  return daily;
}
