import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useLocation } from "wouter";

const sheet = new CSSStyleSheet();
sheet.replaceSync(await (await fetch("assets/report.css")).text());

/** HTML that the server drew as a report's page has it. A shadow root keeps its styles apart. */
export function Drawn({ html }: { html: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [, navigate] = useLocation();
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (root === undefined) return;
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = `<div class="report">${html}</div>`;
    for (const link of root.querySelectorAll("a"))
      link.onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        navigate(`/${link.getAttribute("href")}`);
      };
  }, [html, navigate]);
  return <div ref={host} />;
}
