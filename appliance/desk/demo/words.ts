// An invented internet provider and its invented customers.

export const firstNames =
  `Ana Beatriz Bruno Camila Carlos Cecília Daniel Débora Eduardo Elisa Fábio Fernanda Gabriel Helena
  Igor Isabela João Júlia Larissa Leonardo Letícia Lucas Luíza Marcelo Márcia Mateus Natália Otávio Patrícia Paulo Rafael
  Renata Rodrigo Sérgio Sônia Tatiane Thiago Valéria Vinícius Vitória`.split(/\s+/);

export const surnames =
  `Almeida Andrade Araújo Barbosa Barros Cardoso Carvalho Castro Conceição Costa Dias Duarte Fernandes
  Ferreira Freitas Gonçalves Guimarães Lima Lopes Machado Magalhães Martins Melo Monteiro Moraes Nascimento Nogueira Oliveira
  Pereira Pinheiro Ramos Ribeiro Rocha Santana Santos Silva Simões Souza Teixeira Vieira`.split(
    /\s+/,
  );

/** Most of its customers are near home. */
export const areaCodes = Object.entries({
  11: 24,
  19: 14,
  31: 13,
  35: 8,
  21: 12,
  41: 8,
  27: 4,
  47: 4,
  51: 3,
  62: 3,
  71: 3,
  61: 2,
  81: 1,
  85: 1,
}).map(([code, weight]) => ({ code, weight }));

/** Each with its colour, and the share of contacts that have it. */
export const tagNames = [
  { name: 'Residencial', color: '#2563eb', percent: 55 },
  { name: 'Empresa', color: '#7c3aed', percent: 14 },
  { name: 'Indicação', color: '#16a34a', percent: 18 },
  { name: 'Em atraso', color: '#dc2626', percent: 9 },
  { name: 'Cliente antigo', color: '#b45309', percent: 22 },
];

export const reminders = [
  'Oi! Passando para lembrar que o técnico vai aí hoje à tarde.',
  'Olá! Sua fatura vence amanhã. Quer que eu envie o Pix?',
  'Oi! Conseguiu ver a proposta? Posso reservar a instalação para esta semana.',
  'Olá! A internet ficou boa depois da visita?',
];

export interface Topic {
  queue: string;
  color: string;
  /** Its share of the tickets. */
  weight: number;
  /** How many seconds its customers usually wait. */
  wait: number;
  reasons: string[];
  notes: string[];
  /** The customer speaks first, and then they take turns. */
  dialogues: string[][];
}

export const topics: Topic[] = [
  {
    queue: 'Suporte',
    color: '#2563eb',
    weight: 5,
    wait: 200,
    reasons: ['Resolvido à distância', 'Visita agendada'],
    notes: [
      'Sinal em -27 dBm. Pedir ao técnico que confira o conector da caixa.',
      'Terceira queda no mês. Se voltar, trocar o roteador.',
      'Só tem gente em casa depois das 14h.',
    ],
    dialogues: [
      [
        'Oi, estou sem internet desde cedo',
        'Olá! Sinto muito. A luz LOS do aparelho está vermelha?',
        'Está piscando em vermelho, sim',
        'Isso indica um problema na fibra. Posso mandar um técnico hoje à tarde?',
        'Pode, depois das 14h tem gente em casa',
        'Agendado entre 14h e 17h. Ele liga quando estiver a caminho.',
        'Combinado, valeu!',
        'Por nada! Qualquer coisa é só chamar.',
      ],
      [
        'O Wi-Fi fica muito lento no quarto dos fundos',
        'Entendi. O roteador fica em qual cômodo?',
        'Na sala, atrás da televisão',
        'Tente deixá-lo num lugar mais alto. Também troquei o canal da sua rede por aqui.',
        'Melhorou bastante, agora deu 280 mega',
        'Que ótimo! Se voltar a cair, avise a gente.',
      ],
      [
        'Como faço para trocar a senha do Wi-Fi?',
        'Dá para trocar pelo aplicativo, em Minha rede. Quer ajuda?',
        'Achei aqui. Preciso reconectar tudo depois?',
        'Precisa, sim: cada aparelho vai pedir a senha nova.',
        'Deu certo 🙏',
        'Perfeito! Tenha um bom dia.',
      ],
    ],
  },
  {
    queue: 'Financeiro',
    color: '#b45309',
    weight: 3,
    wait: 130,
    reasons: ['Fatura enviada', 'Cadastro atualizado'],
    notes: [
      'Juros retirados desta vez, com o aval da coordenação.',
      'Prefere receber a fatura por e-mail.',
      'Combinou de pagar na sexta.',
    ],
    dialogues: [
      [
        'Bom dia! Preciso da segunda via do boleto',
        'Bom dia! É a fatura deste mês?',
        'Isso, venceu ontem',
        'Gerei uma nova, sem juros até sexta. Prefere boleto ou Pix?',
        'Pix, por favor',
        'Enviei o código para o seu e-mail. A baixa é na hora.',
        'Paguei agora',
        'Pagamento confirmado. Agradecemos!',
      ],
      [
        'Queria mudar o vencimento para o dia 10',
        'Claro! A próxima fatura vem com a diferença proporcional, tudo bem?',
        'De quanto fica essa diferença?',
        'R$ 16,65, uma única vez.',
        'Pode mudar então',
        'Pronto, o vencimento agora é todo dia 10.',
      ],
    ],
  },
  {
    queue: 'Vendas',
    color: '#15803d',
    weight: 2,
    wait: 70,
    reasons: ['Venda fechada', 'Vai pensar'],
    notes: [
      'Veio por indicação de um vizinho. Aplicar o desconto.',
      'Tem fidelidade com outra operadora até março.',
      'Quer IP fixo. Ver com a engenharia.',
    ],
    dialogues: [
      [
        'Olá, vocês atendem no Jardim das Acácias?',
        'Olá! Atendemos, sim. A internet é para casa ou empresa?',
        'Para casa, somos quatro e eu trabalho remoto',
        'Recomendo o plano de 500 mega, por R$ 99,90, com instalação grátis.',
        'Tem fidelidade?',
        'De 12 meses. Consigo instalar já nesta quinta.',
        'Fechado, pode agendar 😊',
        'Agendado! Boas-vindas.',
      ],
      [
        'Vou me mudar mês que vem, dá para levar o plano?',
        'Dá, sim. Qual é o bairro novo?',
        'Vila Esperança, perto da praça',
        'Temos cobertura lá, e a mudança de endereço não tem custo.',
        'Ótimo, aviso a data assim que souber',
        'Combinado, ficamos no aguardo!',
      ],
    ],
  },
];
