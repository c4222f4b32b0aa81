import { tenantOf } from '../../../accounts/tenants/tenants.ts';
import { parseDocument } from '../../../contract/documents.ts';
import { limits } from '../../../contract/limits.ts';
import { dayIn } from '../../../platform/clock.ts';
import type { BillingSettings, Contract, Invoice } from '../../../providers/isp/port.ts';
import type { Move, Speech, Turn } from '../../bots/bot.ts';
import { closeByBot } from '../../bots/handover.ts';
import { hasKeyword } from '../../bots/keywords.ts';
import { toPeople } from '../exits.ts';
import { choiceIn, menuOf } from '../menus.ts';
import type { Services } from '../services.ts';
import { lookUp, secondCopy, unlock, type Counter } from './errands.ts';
import { amountOf, dayOf, wordsIn } from './words.ts';

const MOST_MISSES = 3;
const MOST_CONTRACTS = 30;

type Service = 'invoice' | 'unlock' | 'person' | 'finish';

interface Account {
  document: string;
  contract: Contract;
}

/** What the customer has just been asked. */
type Question =
  | { asks: 'document' }
  | { asks: 'contract'; document: string; contracts: Contract[] }
  | { asks: 'service'; account: Account; offered: Service[] }
  | { asks: 'invoice'; account: Account; invoices: Invoice[] };

type State = Question & { misses: number };

interface Step {
  says: Speech[];
  next: State | 'person' | 'retries' | 'finish';
}

const saying = (says: Speech[], step: Step): Step => ({ ...step, says: [...says, ...step.says] });

/** Also inside a sentence, such as "meu cpf é 123.456.789-09". */
const documentIn = (text: string) =>
  [text, ...text.split(/[\s:,;]+/, 50)].map((piece) => parseDocument(piece)?.value).find(Boolean);

/** One conversation for every billing system: who is it, which contract, and then an invoice or an unlock. */
class Clerk {
  constructor(
    private readonly counter: Counter,
    private readonly unlocks: 'off' | 'on-request' | 'automatic',
  ) {}

  private labelsOf(question: Question): string[] {
    const { words } = this.counter;
    switch (question.asks) {
      case 'document':
        return [];
      case 'contract':
        return question.contracts.map(({ label, id }) =>
          words.contract(label, id).slice(0, limits.buttons.length),
        );
      case 'service':
        return question.offered.map((service) => words[service]);
      case 'invoice':
        return question.invoices.map(
          ({ dueDate, cents }) => `${dayOf(dueDate)} ${amountOf(words, cents)}`,
        );
    }
  }

  offers(question: Question, text: string): boolean {
    return this.labelsOf(question).includes(text);
  }

  ask(question: Question, body: string, misses = 0): Step {
    if (misses >= MOST_MISSES) return { says: [], next: 'retries' };
    return { says: [menuOf(body, this.labelsOf(question))], next: { ...question, misses } };
  }

  private offerMore(account: Account): Step {
    const unlocking: Service[] =
      this.unlocks !== 'off' && account.contract.isBlocked !== false ? ['unlock'] : [];
    return this.ask(
      { asks: 'service', account, offered: ['invoice', ...unlocking, 'person', 'finish'] },
      this.counter.words.askMore,
    );
  }

  private async open(account: Account): Promise<Step> {
    if (this.unlocks === 'off') return this.listInvoices(account);
    return this.ask(
      { asks: 'service', account, offered: ['invoice', 'unlock', 'person'] },
      this.counter.words.askService,
    );
  }

  private async identify(text: string, misses: number): Promise<Step> {
    const { words } = this.counter;
    const document = documentIn(text);
    if (!document) return this.ask({ asks: 'document' }, words.invalidDocument, misses + 1);
    const contracts = (await lookUp(this.counter, document))?.slice(0, MOST_CONTRACTS);
    if (!contracts) return { says: [], next: 'retries' };
    const [contract, other] = contracts;
    if (!contract) return this.ask({ asks: 'document' }, words.unknownDocument, misses + 1);
    return other
      ? this.ask({ asks: 'contract', document, contracts }, words.askContract)
      : this.open({ document, contract });
  }

  private async listInvoices(account: Account): Promise<Step> {
    const { system, words } = this.counter;
    const invoices = (await system.openInvoicesOf(account.contract, account.document))
      .sort((a, b) => a.dueDate.localeCompare(b.dueDate))
      .slice(0, limits.buttons.max);
    const [invoice, other] = invoices;
    if (!invoice) return saying([{ body: words.noInvoices }], this.offerMore(account));
    return other
      ? this.ask({ asks: 'invoice', account, invoices }, words.askInvoice)
      : this.sendCopy(account, invoice);
  }

  private async sendCopy(account: Account, invoice: Invoice): Promise<Step> {
    const copy = await secondCopy(this.counter, invoice);
    if (copy.length === 0)
      return { says: [{ body: this.counter.words.noPayment }], next: 'person' };
    // Where the system does not say who is blocked, only an overdue invoice is a reason to spend the allowance.
    const isOwing = account.contract.isBlocked ?? invoice.dueDate < this.counter.today;
    return saying(
      copy,
      this.unlocks === 'automatic' && isOwing
        ? await this.unlock(account)
        : this.offerMore(account),
    );
  }

  private async unlock({ document, contract }: Account): Promise<Step> {
    const outcome = await unlock(this.counter, contract, document);
    const says = [{ body: this.counter.words[outcome] }];
    if (outcome === 'unlockUnknown') return { says, next: 'person' };
    return saying(
      says,
      this.offerMore({
        document,
        contract: outcome === 'unlockRefused' ? contract : { ...contract, isBlocked: false },
      }),
    );
  }

  async hear(state: State, text: string): Promise<Step> {
    if (state.asks === 'document') return this.identify(text, state.misses);
    const index = choiceIn(text, this.labelsOf(state));
    const contract = state.asks === 'contract' && state.contracts[index];
    if (contract) return this.open({ document: state.document, contract });
    const invoice = state.asks === 'invoice' && state.invoices[index];
    if (invoice) return this.sendCopy(state.account, invoice);
    const service = state.asks === 'service' && state.offered[index];
    if (!service) return this.ask(state, this.counter.words.notUnderstood, state.misses + 1);
    if (service === 'invoice') return this.listInvoices(state.account);
    if (service === 'unlock') return this.unlock(state.account);
    return {
      says: service === 'finish' ? [{ body: this.counter.words.goodbye }] : [],
      next: service,
    };
  }
}

export async function serveBilling(
  services: Services,
  settings: BillingSettings,
  turn: Turn<State>,
): Promise<Move<State>> {
  const { ticket, heard, state, signal } = turn;
  const { language, time_zone } = await tenantOf(services.db, ticket.tenant_id);
  const words = wordsIn[language];
  const counter = {
    services,
    words,
    turn,
    system: services.openBilling(settings, signal),
    today: dayIn(time_zone, services.clock.now()),
  };
  const clerk = new Clerk(counter, 'unlock' in settings ? settings.unlock : 'off');
  const text = (heard.findLast(({ body }) => documentIn(body)) ?? heard.at(-1))?.body;

  async function step(): Promise<Step> {
    if (heard.some(({ body }) => words.personWords.some((word) => hasKeyword(body, word))))
      return { says: [], next: 'person' };
    // A contract's label, such as "1234 - Fibra Max 50", may pass for a CNPJ with letters.
    if (text && documentIn(text) && !(state && clerk.offers(state, text)))
      return clerk.hear({ asks: 'document', misses: state?.misses ?? 0 }, text);
    if (!state) return clerk.ask({ asks: 'document' }, words.askDocument);
    return text === undefined ? { says: [], next: state } : clerk.hear(state, text);
  }

  const { says, next } = await step();
  return async (stage) => {
    for (const speech of says) await stage.say(speech);
    if (typeof next === 'object') return { state: next };
    if (next !== 'finish') return toPeople(stage, settings, next === 'retries' ? next : undefined);
    await closeByBot(stage.tx, stage.ticket);
    return null;
  };
}
