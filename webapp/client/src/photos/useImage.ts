import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, online, send, useSignal } from "../data";

interface Loaded {
  url?: string;
  /** It is deleted, or no longer this reader's to see. */
  gone?: boolean;
}

/** An `img` cannot carry the sign-in, so the file is fetched. Without a path it waits. */
export function useImage(path: string | undefined): Loaded {
  const [loaded, setLoaded] = useState<Loaded & { path: string }>();
  const connected = useSignal(online);
  const current = loaded?.path === path ? loaded : undefined;
  useEffect(() => {
    if (!path || current) return;
    let wanted = true;
    send(path)
      .then((response) => response.blob())
      .then((blob) => wanted && setLoaded({ path, url: URL.createObjectURL(blob) }))
      .catch(
        (error: ApiError) => wanted && error.status === 404 && setLoaded({ path, gone: true }),
      );
    return () => {
      wanted = false;
    };
  }, [path, connected]);
  useEffect(() => () => void (loaded?.url && URL.revokeObjectURL(loaded.url)), [loaded]);
  return current ?? {};
}

/** An element's ref, and whether it has come near the screen. */
export function useNear<T extends Element>() {
  const element = useRef<T>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (seen) => seen.some((each) => each.isIntersecting) && setNear(true),
      { rootMargin: "400px" },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, near] as const;
}
