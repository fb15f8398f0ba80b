import { expect, onTestFinished, test, vi } from "vitest";
import { Secrets } from "./secrets";

const GITHUB = `ghp_${"a1B2c3".repeat(6)}`;

test.each([
  ["Authorization: Bearer abc.DEF-123456", "abc.DEF-123456"],
  ['{"authorization":"Basic dXNlcjpwYXNz"}', "dXNlcjpwYXNz"],
  ["postgres://app:p@ss!w0rd@db.internal/shop", "p@ss!w0rd"],
  ["redis://:pw@cache", ":pw@"],
  ["GET /v1?page=2&api_key=abcdefgh&q=1", "abcdefgh"],
  ["login({ user: 'ann', password: 'correct horse' })", "correct horse"],
  ['"{\\"password\\": \\"swordfish\\"}"', "swordfish"],
  ["My password is hunter22.", "hunter22"],
  ["mysql --password swordfish", "swordfish"],
  [`cloning with ${GITHUB} now`, GITHUB],
  ["Incorrect API key provided: sk-test-0123456789abcdefXYZ", "0123456789abcdef"],
])("%s is masked", (text, secret) => {
  const masked = new Secrets().mask(text);
  expect(masked).not.toContain(secret);
  expect(masked).toContain("[masked:");
  expect(new Secrets().mask(masked)).toBe(masked);
});

test.each([
  "Basic economy can't be changed.",
  "Invalid token: expired",
  "Your password is incorrect.",
  "https://shop.example/orders?page_token=CiAKGjBp1",
  { max_tokens: 100, next_page_token: "CiAKGjBp1", must_pass: true, key: "color", author: "Ann" },
])("%j is left as it is", (value) => {
  expect(new Secrets().mask(value)).toBe(value);
});

test("a named secret is masked wherever else it occurs, and two secrets stay different", () => {
  const secrets = new Secrets();
  const masked = secrets.mask({
    calls: [{ userPassword: 'a "b" & c' }, { pin: 1234 }, { pin: 4321 }],
    echo: `sent ${JSON.stringify({ p: 'a "b" & c' })} for order 1234`,
  });
  const [{ userPassword }, first, second] = masked.calls;
  expect(masked.echo).toBe(`sent {"p":"${userPassword}"} for order 1234`);
  expect(new Set([userPassword, first.pin, second.pin]).size).toBe(3);
  expect(secrets.mask('later: a "b" & c')).toBe(`later: ${userPassword}`);
});

test("the environment and the config add secrets", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("SHOP_API_KEY", "plainletters");
  vi.stubEnv("DATABASE_URL", "postgres://app:fromtheurl@db/shop");
  vi.stubEnv("TOKEN_FILE", "/run/token.txt");
  const secrets = new Secrets();
  secrets.add(["dob", /\d{3}-\d{2}-\d{4}/, "/ACC\\d+/i", "Room 101", "Jane Doe"]);
  const masked = secrets.mask({
    dob: "1990-01-02",
    text: "plainletters fromtheurl 078-05-1120 acc7 Room 101 Jane Doe /run/token.txt dob",
  });
  expect(JSON.stringify(masked).replace(/\[masked:\w+\]/g, "*")).toBe(
    '{"dob":"*","text":"* * * * * * /run/token.txt dob"}',
  );
});
