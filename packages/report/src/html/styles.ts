/** Every text color has a contrast of at least 4.5 to 1 with what it stands on, in both themes. */
export const THEME_STYLES = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --inset: #f7f8fa; --line: #e2e5ea;
  --text: #171b23; --quiet: #596272; --neutral: #667085; --accent: #3b54d6;
  --good: #0d7245; --bad: #b82525; --caution: #855300; --amber: #e9a319;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0e1116; --card: #171b22; --inset: #12161c; --line: #2a303b;
    --text: #e9ecf2; --quiet: #9ba5b5; --neutral: #9ba5b5; --accent: #8ea2ff;
    --good: #52cf92; --bad: #ff8d85; --caution: #f0b64f; --amber: #f0b64f;
  }
}
body {
  margin: 0; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
  font-variant-numeric: tabular-nums; overflow-wrap: break-word;
}
`;

/** What a file has around its report. The viewer has its own. */
export const PAGE_STYLES = `
body { max-width: 1160px; margin: auto; padding: 0 clamp(10px, 2.5vw, 24px) }
.masthead { display: flex; flex-wrap: wrap; gap: 2px 12px; align-items: baseline; padding: 20px 2px 16px; color: var(--quiet) }
.masthead b { color: var(--text); font-size: 17px; letter-spacing: .06em }
.masthead code { margin-left: auto; min-width: 0 }
footer { padding: 24px 2px 32px; color: var(--quiet); font-size: 13px }
`;

/** The viewer has these around its reports too. */
export const BASE_STYLES = `
.good, .passed { --tone: var(--good) }
.bad, .failed { --tone: var(--bad) }
.caution, .warnings { --tone: var(--caution) }
* { box-sizing: border-box; margin: 0 }
a { color: var(--accent) }
mark { border-radius: 2px; background: color-mix(in srgb, var(--amber) 35%, var(--card)); color: var(--text) }
.scroll { overflow-x: auto }
.error { color: var(--bad) }
table { width: 100%; border-collapse: collapse; font-size: 14px }
`;

const LAYOUT = `
.unlabelled, .count { --tone: var(--quiet) }
.badge, .mark, .count, .call { background: color-mix(in srgb, var(--tone) 11%, var(--card)) }
i { font-style: normal }
code, pre { font: 13px/1.5 var(--mono) }
pre { overflow-x: auto }
h1 { font-size: 32px; line-height: 1.18; letter-spacing: -.02em; text-wrap: balance }
h2 { font-size: 17px; letter-spacing: -.01em }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
.report, .abreast, .tiles { display: grid; gap: 16px; grid-template-columns: minmax(0, 1fr) }
.abreast { grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)) }
.abreast > :last-child:nth-child(odd) { grid-column: 1 / -1 }
.card, .tiles div { padding: 22px 24px; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
section.card > * + * { margin-top: 14px }
section.card > h2 + :is(.note, figure) { margin-top: 2px }
.note { color: var(--quiet); font-size: 13.5px }
figcaption { margin-bottom: 14px }
.hero figure { display: flex; flex-direction: column }
.hero figcaption { order: 1; margin: 8px 0 0; text-align: center }
ul { padding-left: 20px; font-size: 14px }
p.caution { font-weight: 600 }
section.card > p.caution + ul { margin-top: 2px }
p.caution + ul { color: var(--quiet); font: 12.5px/1.5 var(--mono); overflow-wrap: anywhere }
ul:not([class]) > li + li { margin-top: 5px }
/* A shadow at the right edge says that there is more. The first layer scrolls along, and covers it at the end. */
.scroll:has(> table), .roomy { background: linear-gradient(var(--card) 0 0) right / 14px 100% no-repeat local, linear-gradient(to left, color-mix(in srgb, var(--quiet) 45%, transparent), transparent) right / 14px 100% no-repeat }

.hero { display: flex; flex-wrap: wrap; gap: 20px 48px; align-items: center; padding: 30px 32px; border-top: 4px solid var(--tone, var(--accent)) }
section.hero > div { flex: 1 1 380px; min-width: 0; margin: 0 }
.hero h1 ~ * { margin-top: 12px }
.hero h1 ~ p:not(.note) { font-size: 17px }
.badge { display: inline-flex; gap: 8px; margin-bottom: 14px; padding: 4px 14px; border-radius: 99px; color: var(--tone); font-weight: 700 }
.warnings { padding: 12px 24px; background: color-mix(in srgb, var(--amber) 13%, var(--card)); border-radius: 12px; font-size: 14px }
.warnings ul { padding: 0; list-style: none }
.warnings li::before { content: "Note: "; color: var(--tone); font-weight: 700 }
.tiles { grid-template-columns: repeat(auto-fit, minmax(min(150px, 100%), 1fr)) }
.tiles div { padding: 16px 20px }
.tiles dt { font-size: 14px; font-weight: 600 }
.tiles .value { font-size: 28px; font-weight: 700; letter-spacing: -.02em; text-align: left; white-space: normal }
`;

const FIGURES = `
th, .head { color: var(--quiet); font-size: 12.5px; font-weight: 500; text-align: left }
th, td { padding: 6px 0 6px 16px; vertical-align: middle }
th:first-child, td:first-child { padding-left: 0 }
td { border-top: 1px solid var(--line) }
td code { overflow-wrap: anywhere }
.right, .value { text-align: right; white-space: nowrap }
th.right { white-space: normal }
.figures div { display: grid; grid-template-columns: 1fr auto; gap: 0 16px; padding: 7px 0; border-top: 1px solid var(--line) }
.figures .value { font-weight: 600 }
.figures .note { grid-column: 1 / -1 }
.bars { display: grid; grid-template-columns: fit-content(55%) 1fr auto; gap: 5px 12px; align-items: center; font-size: 13px }
.bars div { display: contents }
.bars dt { font-family: var(--mono); overflow-wrap: anywhere }
.track { position: relative; border-radius: 3px; background: color-mix(in srgb, var(--line) 45%, transparent) }
.track i { display: block; height: 9px; border-radius: 3px; background: var(--accent) }
.track b { position: absolute; inset-block: -1px; border: solid var(--text); border-width: 0 1.5px; background: linear-gradient(var(--text) 0 0) center / 100% 1.5px no-repeat }
.track:has(b) i { height: 16px; opacity: .55 }
.findings { padding: 0; list-style: none }
.findings li { padding: 12px 0; border-top: 1px solid var(--line) }
.findings li:last-child { padding-bottom: 0 }
.findings .bars { grid-template-columns: auto 1fr 3em; gap: 1px 12px; margin-top: 8px }
.findings dt { color: var(--quiet); font-family: inherit }
.findings .bars div:first-child i { background: var(--neutral) }
.findings code { padding: 1px 5px; border-radius: 5px; background: color-mix(in srgb, var(--accent) 12%, var(--card)); font-weight: 600 }
.findings .note { margin-top: 6px }
.findings small { color: var(--quiet); white-space: nowrap }

.interval { --tone: var(--neutral); position: relative; display: block; min-width: clamp(64px, 13vw, 160px); height: 20px; background: linear-gradient(var(--quiet) 0 0) 50% / 1px 100% no-repeat }
.interval::before, .interval::after { content: ""; position: absolute }
.interval::before { top: 9px; left: var(--low); right: calc(100% - var(--high)); border-top: 2px solid var(--tone) }
.interval::after { top: 5px; left: calc(var(--at) - 5px); width: 6px; height: 6px; border: 2px solid var(--tone); border-radius: 50%; background: var(--card) }
.interval.clear { --tone: var(--accent) }
.interval.clear::after { background: var(--tone) }

.chart { display: block; width: 100%; max-width: 560px; height: auto; margin: auto; overflow: visible; color: var(--quiet); font-family: inherit; font-size: 12.5px }
.chart .large { font-size: 20px }
.legend { display: flex; flex-wrap: wrap; gap: 2px 20px; justify-content: center; padding: 0; list-style: none; font-size: 13px }
.legend i { display: inline-block; width: 24px; margin-right: 7px; border-top: 3px solid; vertical-align: middle }
.legend .dashed { border-top-style: dashed }
`;

const TASKS = `
summary { position: relative; list-style: none; cursor: pointer }
summary::-webkit-details-marker { display: none }
.group > summary::before, .task > summary::before {
  content: ""; position: absolute; top: 15px; left: 6px; width: 6px; height: 6px;
  border: solid var(--quiet); border-width: 0 2px 2px 0; rotate: -45deg;
}
details[open] > summary::before { rotate: 45deg }
.group + .group { margin-top: 10px }
.group > summary { display: flex; gap: 10px; align-items: center; padding: 8px 26px }
h3 { font-size: 15px }
.count { padding: 0 9px; border-radius: 99px; font-size: 13px }
.task { border-top: 1px solid var(--line) }
.task-line { --name: calc(var(--task) * 8.4px); display: grid; grid-template-columns: var(--name) repeat(var(--sides), calc(var(--marks) * 23px)) minmax(0, 1fr); gap: 4px 20px; align-items: center; padding: 8px 8px 8px 26px; font-size: 14px }
.task-line.head { padding-block: 0 5px; font-size: 12.5px }
.task-line b { font-weight: 600; min-width: 0 }
summary.task-line:hover, summary.step:hover { background: color-mix(in srgb, var(--accent) 7%, transparent) }
.gist { overflow: hidden; color: var(--quiet); text-overflow: ellipsis; white-space: nowrap }
.task[open] > summary .gist { visibility: hidden }
.marks { display: flex; flex-wrap: wrap; gap: 3px }
.mark { display: block; width: 20px; height: 20px; border-radius: 5px; color: var(--tone); font-size: 12px; font-weight: 700; line-height: 20px; text-align: center }
.mark.failed { background: var(--tone); color: var(--card) }
.inside { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; margin-bottom: 12px; font-size: 14px; padding: 18px 20px; border: 1px solid var(--line); border-radius: 10px; background: var(--inset) }
.inside h4 { margin-top: 8px; color: var(--quiet); font-size: 12.5px; font-weight: 600 }
.inside h4:first-child { margin: 0 }
.steps { --name: 230px; --cell: 32px; min-width: calc(var(--name) + var(--trials) * var(--cell) + 4px) }
.step { display: grid; grid-template-columns: var(--name) repeat(var(--trials), var(--cell)) minmax(0, 1fr); align-items: center; justify-items: center; padding: 4px 8px; border-top: 1px solid var(--line) }
.step > :first-child, .step .gist { justify-self: stretch; overflow-wrap: anywhere }
.step .gist { margin-left: 16px; font-size: 12px }
.step.head { align-items: end; border: 0; text-align: center }
.step.head > :first-child, .step.head .gist { text-align: left }
.step.lead { background: color-mix(in srgb, var(--amber) 13%, transparent) }
.step.lead > :first-child { font-weight: 700 }
.call, .none { width: 24px; border-radius: 5px; font: 600 13px/20px var(--mono); text-align: center }
.call { --tone: var(--accent); color: var(--tone) }
.call.failed { --tone: var(--bad) }
.none { color: var(--quiet); font-weight: 400 }
i.lead { outline: 2px solid var(--caution) }
.roomy i.lead { outline-width: 1px }
.roomy { max-height: 80vh; overflow: auto }
.roomy .steps { --name: 200px; --cell: 190px }
.roomy .mark { flex: none; order: -1 }
.roomy .step { grid-template-columns: var(--name) repeat(var(--trials), minmax(0, 1fr)); column-gap: 8px; align-items: start; justify-items: stretch }
.roomy .head { position: sticky; top: 0; z-index: 1; padding-bottom: 8px; background: var(--card); color: var(--text); font-size: 14px; font-weight: 600; text-align: left }
.roomy .head > * { display: flex; gap: 8px; align-items: center }
.roomy .step > .gist { display: none }
.roomy :is(.call, .none) { width: auto; padding: 3px 8px; font: 12px/1.5 var(--mono); text-align: left }
.roomy .call { border: 1px solid var(--line); background: var(--inset); color: var(--text) }
.roomy .call.failed { border-color: var(--bad) }
.roomy .call > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.roomy .call > :has(mark) { white-space: normal; overflow-wrap: anywhere }
.first { display: block; color: var(--caution); font: 600 12px/1.5 system-ui, sans-serif }
.roomy small { color: var(--quiet); font-size: inherit }
.roomy .failed small { color: var(--bad) }
.versions { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr)); gap: 8px; padding: 4px 0 12px; font-size: 13px }
.versions > div { padding: 10px 12px; border: 1px solid var(--line); border-radius: 8px; background: var(--card) }
.versions dt { margin-top: 4px; color: var(--quiet); font-size: 12px }
.versions dd { font: 12px/1.5 var(--mono); white-space: pre-wrap; overflow-wrap: anywhere }
`;

const NARROW = `
@media (max-width: 860px) {
  .task-line { grid-template-columns: minmax(64px, 1fr) repeat(var(--sides), minmax(0, calc(var(--marks) * 23px))); gap: 2px 10px; padding-right: 0 }
  .task-line .gist { grid-column: 1 / -1; font-size: 13px; white-space: normal }
  .task[open] > summary .gist, .gist:empty, .head .gist, .step .gist { display: none }
}
@media (max-width: 520px) {
  h1 { font-size: 25px }
  .card, .hero, .tiles div, .warnings { padding: 16px }
  .chart { font-size: 16px }
  .chart .small { font-size: 14.5px }
  .inside { margin-inline: -8px; padding: 12px 8px }
  .steps { --name: 108px; --cell: 27px }
  .roomy .steps { --name: 96px; --cell: 104px }
  .tiles .value { font-size: 21px }
  table { font-size: 13px }
  th, td { padding-left: 8px }
  .step { padding-inline: 2px }
  .step.head { font-size: 11px }
  .call, .none { width: 21px }
  .bars { grid-template-columns: fit-content(68%) 1fr auto; font-size: 12px }
  .steps code, td code { font-size: 12px }
}
`;

export const REPORT_STYLES: string = BASE_STYLES + LAYOUT + FIGURES + TASKS + NARROW;
