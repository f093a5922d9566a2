/** How this device writes decimals. Where they have a comma, a spreadsheet expects semicolons in a CSV file. */
export function decimalStyle(): "comma" | "point" {
  return (0.5).toLocaleString().includes(",") ? "comma" : "point";
}
