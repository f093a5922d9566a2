const DAY = 86_400_000;

export async function classOn(server, labels, rules?) {
  const { body: teacher, headers } = await server.request("POST", "/api/classes", { rules });
  const key = { token: /teacher-key=([^;]+)/.exec(headers.get("set-cookie"))[1] };
  const path = `/classes/${teacher.id}`;
  const teach = (command) => server.post(`${path}/teacher`, command, teacher);
  const cards = async () => (await server.post(`${path}/cards`, {}, teacher)).cards;
  await teach({ act: "enrol", labels });
  const pupils = (await cards()).map(({ card }) => ({ token: card }));
  const arrive = () => Promise.all(pupils.map((pupil) => server.attempt(`${path}/pupil/arrival`, {}, pupil)));
  await arrive();
  const step = async (act, more?) => teach({ act, beat: (await server.get(`${path}/teacher`, teacher)).beat, ...more });
  const inDays = (days) => new Date(Date.now() + server.time.ahead + days * DAY).toISOString();
  return {
    ...{ server, teacher, key, path, teach, cards, pupils, arrive, step, inDays },
    report: async () => (await server.get(`${path}/report`, teacher)).pupils,
    file: async (name) => (await server.request("GET", `/api${path}/${name}`, undefined, teacher)).text.split("\r\n"),
    /** The first pupil takes one roll so, and types these totals. */
    async turn(face, multiplier, ...answers) {
      const { beat } = await step("roll", { face });
      await server.post(`${path}/pupil`, { multiplier, beat }, pupils[0]);
      const marks = [];
      for (const answer of answers) marks.push(await server.post(`${path}/pupil/sums`, { answer, beat }, pupils[0]));
      await step("reveal");
      return marks;
    },
    /** A round of two rolls, which each pupil adds as is. `totals` has what each types for the second sum, if anything. */
    async addUp(faces, totals) {
      for (const [turn, face] of faces.entries()) {
        const { beat } = await step("roll", { face });
        await Promise.all(
          totals.map(async (total, id) => {
            await server.post(`${path}/pupil`, { multiplier: 1, beat }, pupils[id]);
            if (turn > 0 && total !== null)
              await server.post(`${path}/pupil/sums`, { answer: String(total), beat }, pupils[id]);
          }),
        );
        await step("reveal");
      }
      await step("next-round");
    },
    async homework(settings) {
      const { id } = await server.post(`${path}/homework`, { count: 2, dueAt: inDays(7), ...settings }, teacher);
      return `${path}/homework/${id}`;
    },
  };
}

/** A browser's cookies for one class, which all its tabs share. */
export class Device {
  constructor(server, path, cookies = {}) {
    Object.assign(this, { server, path, cookies: new Map(Object.entries(cookies)) });
  }

  get headers() {
    return { cookie: [...this.cookies].map((cookie) => cookie.join("=")).join("; ") };
  }

  /** The answer's body, which has a `code` if it is a refusal. With no `body`, it is a GET. */
  async send(route, body?) {
    const method = body ? "POST" : "GET";
    const answer = await this.server.request(method, `/api${this.path}/${route}`, body, undefined, this.headers);
    for (const cookie of answer.headers.getSetCookie()) {
      const [name, value] = cookie.split(";")[0].split("=");
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return answer.body;
  }

  /** The pupils whom a new tab would offer. */
  async pupils() {
    const { me, others } = await this.send("door");
    return [...(me ? [me] : []), ...others].map(({ id }) => id);
  }
}
