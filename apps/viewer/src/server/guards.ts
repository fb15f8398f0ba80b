import { timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

export type Env = { Bindings: HttpBindings };

/** The browser may load the page's own script, styles and data, and nothing from anywhere else. */
export const lockedDownHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    // The bars and grids of reports carry their sizes in attributes.
    styleSrcAttr: ["'unsafe-inline'"],
    connectSrc: ["'self'"],
    imgSrc: ["data:"],
    baseUri: ["'self'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  strictTransportSecurity: false,
});

/**
 * Lets in only requests from the viewer's own page. Loopback alone is not enough: other users of the
 * machine can reach it, and so can any site that the browser has open.
 *
 * The token is the first part of every path. It is no cookie, since a browser sends those to every
 * port of a host.
 */
export function onlyOwnPage(token: string): MiddlewareHandler<Env> {
  const expected = Buffer.from(token);
  return async (c, next) => {
    c.header("Cache-Control", "no-store");
    const port = c.env.incoming.socket.localPort;
    const [host = "", origin] = [c.req.header("host"), c.req.header("origin")];
    // A site whose name was pointed at 127.0.0.1 still sends its own name.
    if (![`127.0.0.1:${port}`, `localhost:${port}`].includes(host))
      return c.text(`The viewer answers only as 127.0.0.1:${port} or localhost:${port}.`, 403);
    if (origin !== undefined && origin !== `http://${host}`)
      return c.text("The viewer answers only its own page.", 403);
    const given = Buffer.from(c.req.path.split("/")[1] ?? "");
    if (given.length !== expected.length || !timingSafeEqual(given, expected))
      return c.text("Open the whole address that eea view printed. It is new at each start.", 403);
    return next();
  };
}
