import { Reply } from './service.ts';

export const TOKEN = '7:segredo-do-provedor';
export const CLEAR_PASSWORD = 'senha-pppoe-em-claro';
export const LINE = '00190.00009 00000.000000 00000.123455 6 16870000009990';
export const PIX = '00020126580014br.gov.bcb.pix-fatura';
export const PDF = Buffer.from('%PDF-1.4\n%%EOF\n');

const bare = (document = '') => document.replace(/\W/g, '');
const brazilian = (day) => day.split('-').reverse().join('/');
const deny = (status, body?) => {
  throw new Reply(status, body);
};

/** One customer's records, which each system below serves in its own way. A contract can be unlocked once. */
export class Books {
  unlocks = 0;
  constructor(
    public document = '12345678909',
    public contracts = [{ id: 7, plan: 'Fibra 500', isBlocked: true }],
    public invoices = [{ id: 901, contract: 7, due: '2020-01-10', value: 99.9 }],
  ) {}

  contractsOf = (document) => (bare(document) === this.document ? this.contracts : []);
  invoicesOf = (id) => this.invoices.filter(({ contract }) => contract === Number(id));

  unlock(id) {
    this.unlocks++;
    const contract = this.contracts.find((each) => each.id === Number(id));
    if (!contract?.isBlocked || contract.isBarred) return false;
    contract.isBlocked = false;
    return true;
  }
}

const ixc =
  (books) =>
  ({ path, headers, body }) => {
    if (headers.authorization !== `Basic ${btoa(TOKEN)}`) deny(401);
    const name = path.replace('/webservice/v1/', '');
    if (name === 'get_boleto') return PDF.toString('base64');
    if (name === 'get_pix') return { type: 'success', pix: { qrCode: { qrcode: PIX } } };
    if (name === 'desbloqueio_confianca')
      return books.unlock(body.id)
        ? { tipo: 'sucesso' }
        : { type: 'error', message: 'Não liberado' };
    if (headers.ixcsoft !== 'listar')
      return { type: 'error', message: 'Preencha os campos obrigatórios' };
    const registros = {
      cliente: () =>
        /\W/.test(body.query) && books.contractsOf(body.query).length > 0
          ? [{ id: '42', senha: CLEAR_PASSWORD }]
          : [],
      cliente_contrato: () =>
        books.contracts.map(({ id, plan, isBlocked }) => ({
          id: String(id),
          contrato: plan,
          status: 'A',
          status_internet: isBlocked ? 'CA' : 'A',
        })),
      fn_areceber: () =>
        books.invoices.map(({ id, contract, due, value }) => ({
          id: String(id),
          id_contrato: String(contract),
          data_vencimento: due,
          valor: '500.00',
          valor_aberto: value.toFixed(2),
          linha_digitavel: LINE,
        })),
    }[name]();
    return registros.length > 0
      ? { page: '1', total: String(registros.length), registros }
      : { page: '1', total: '0' };
  };

const sgp =
  (books, link) =>
  ({ path, body }) => {
    if (body?.token !== TOKEN || body.app !== 'chatbot')
      deny(403, { detail: 'Credenciais inválidas' });
    if (path === '/api/ura/liberacaopromessa/')
      return books.unlock(body.contrato)
        ? { status: 1, liberado: true, msg: CLEAR_PASSWORD }
        : { status: 2, liberado: false };
    if (path === '/api/ura/consultacliente/')
      return {
        contratos: books.contractsOf(body.cpfcnpj).map(({ id, isBlocked }) => ({
          contratoId: id,
          clienteId: 42,
          contratoStatus: isBlocked ? 4 : 1,
          servico_senha: CLEAR_PASSWORD,
        })),
      };
    if (path !== '/api/ura/fatura2via/') deny(404);
    const links = books.invoicesOf(body.contrato).map(({ id, due, value }) => ({
      fatura: id,
      vencimento: due,
      valor: value,
      linhadigitavel: LINE,
      codigopix: PIX,
      link,
    }));
    return links.length > 0 ? { status: 1, links } : { status: 0 };
  };

const hubsoft =
  (books, link) =>
  ({ path, query, headers, body }) => {
    if (path === '/oauth/token')
      return body.client_secret === TOKEN && body.password === 'senha'
        ? { access_token: `access-${books.epoch}`, expires_in: 2_592_000 }
        : deny(401, { error: 'invalid_client' });
    if (headers.authorization !== `Bearer access-${books.epoch}`)
      deny(401, { message: 'Unauthenticated.' });
    if (path.endsWith('/desbloqueio_confianca'))
      return { status: books.unlock(body.id_cliente_servico) ? 'success' : 'error', msg: 'Pedido' };
    if (path.endsWith('/financeiro'))
      return {
        status: 'suscess',
        faturas: books.invoicesOf(query.termo_busca).map(({ id, due, value }) => ({
          id_fatura: id,
          valor: value,
          data_vencimento: brazilian(due),
          linha_digitavel: LINE,
          pix_copia_cola: PIX,
          link,
        })),
      };
    const servicos = books.contractsOf(query.termo_busca).map(({ id, plan, isBlocked }) => ({
      id_cliente_servico: id,
      nome: plan,
      senha: CLEAR_PASSWORD,
      status_prefixo: isBlocked ? 'suspenso_debito' : 'servico_habilitado',
    }));
    return {
      status: 'success',
      clientes: servicos.length > 0 ? [{ id_cliente: 42, servicos }] : [],
    };
  };

const atlaz =
  (books, link) =>
  ({ path, query, body }) => {
    if ((body ?? query).token !== TOKEN) return { success: 'false', msg: 'Token inválido' };
    if (path === '/desbloquear')
      return { success: 'true', liberado: String(books.unlock(body.id_ponto)) };
    if (path === '/faturas')
      return {
        success: 'true',
        faturas: books.invoices.map(({ due, value }) => ({
          data_vencimento: due,
          valor: '90.00',
          valor_com_juros: value.toFixed(2),
          linha_digitavel: LINE,
          pix_brcode: PIX,
          link,
        })),
      };
    const points = books
      .contractsOf(query.cpf_cnpj)
      .map(({ id, plan }) => ({ id_ponto: id, plano: plan }));
    return points.length > 0
      ? { success: 'true', assinante: { id_assinante: 42 }, pontos_de_acesso: points }
      : { success: 'false', msg: 'Cliente não encontrado' };
  };

const receitanet =
  (books, link) =>
  ({ method, path, query }) => {
    if (method !== 'POST') deny(405);
    if (query.token !== TOKEN) deny(401, { success: false });
    if (path === '/empresa') return { success: true };
    if (books.contractsOf(query.cpfcnpj).length === 0) deny(404, { success: false });
    if (path === '/clientes') return { success: true, senha: CLEAR_PASSWORD };
    return [
      {
        boletos: Object.fromEntries(
          books.invoices.map(({ due, value }, index) => [
            index,
            { vencimento: due, valor: value, link, barras: LINE, qrcode_pix: PIX },
          ]),
        ),
      },
    ];
  };

const asaas =
  (books, link) =>
  ({ path, query, headers }) => {
    if (headers.access_token !== TOKEN || !headers['user-agent']) deny(401, { errors: [] });
    if (path === '/customers')
      return { data: books.contractsOf(query.cpfCnpj).length > 0 ? [{ id: 'cus_1' }] : [] };
    if (path.endsWith('/identificationField')) return { identificationField: LINE };
    if (path.endsWith('/pixQrCode')) return { payload: PIX };
    const overdue = books.invoices.map(({ id, due, value }) => ({
      id: `pay_${id}`,
      dueDate: due,
      value,
      bankSlipUrl: link,
    }));
    return { data: query.status === 'OVERDUE' ? overdue : [] };
  };

const systems = { ixc, sgp, hubsoft, atlaz, receitanet, asaas };

/** Gives the system with the `fields` of an integration that reaches it. */
export function mountBilling(services, type, books = new Books()) {
  const link = `${services.mount('slips', () => PDF).url}/901`;
  const mount = services.mount(type, systems[type](books, link));
  const fields = {
    ixc: { url: mount.url, token: TOKEN },
    sgp: { url: mount.url, token: TOKEN },
    hubsoft: {
      url: mount.url,
      clientId: '1',
      clientSecret: TOKEN,
      username: 'api@example.com',
      password: 'senha',
    },
    atlaz: { token: TOKEN },
    receitanet: { token: TOKEN },
    asaas: { apiKey: TOKEN },
  }[type];
  return Object.assign(mount, { books, fields: { type, ...fields } });
}
