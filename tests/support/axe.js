import AxeBuilder from "@axe-core/playwright";

/** The page's serious and critical accessibility violations, in words. */
export async function seriousViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
