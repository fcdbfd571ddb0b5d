import AxeBuilder from "@axe-core/playwright";

/** All of the page's accessibility violations. */
export async function violations(page) {
  // Legacy mode saves opening a second page, which only cross-origin frames need. Passes are not described in full.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  return (await axe.analyze()).violations;
}

/** The page's serious and critical accessibility violations, in words. */
export async function seriousViolations(page) {
  const serious = (await violations(page)).filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
