/** Such as "12,000". */
export function figure(number: number): string {
  return number.toLocaleString("en-US");
}

export function dollars(amount: number): string {
  return `${amount < 0 ? "−" : ""}$${figure(Math.abs(amount))}`;
}

export function seconds(time: number): string {
  return `${time.toFixed(1)} s`;
}

/** Such as "1 car" or "5 cars". */
export function count(number: number, thing: string): string {
  return `${figure(number)} ${thing}${number === 1 ? "" : "s"}`;
}
