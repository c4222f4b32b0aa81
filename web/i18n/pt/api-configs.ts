export const apiConfigs = {
  title: 'API externa',
  description:
    'Deixe outros sistemas, como o n8n ou o seu ERP, enviarem mensagens e cuidarem de contatos e atendimentos.',
  new: 'Novo acesso',
  edit: 'Editar acesso',
  address: 'Endereço da API',
  renewedAt: 'Token gerado em {{when}}',
  active: 'Ativo',
  inactive: 'Desativado',
  empty: {
    title: 'Nenhum acesso ainda',
    description: 'Crie um para cada sistema. Ele ganha um endereço e um token só dele.',
  },
  menu: {
    usage: 'Como usar',
    sent: 'Mensagens enviadas',
    callbacks: 'Retornos',
    edit: 'Editar',
    renew: 'Gerar novo token',
    delete: 'Excluir',
  },
  renew: {
    title: 'Gerar novo token para “{{name}}”?',
    description: 'O token atual para de funcionar na hora. Troque-o no outro sistema em seguida.',
  },
  delete: {
    title: 'Excluir “{{name}}”?',
    description: 'O sistema que usa este token perde o acesso. As mensagens já enviadas ficam.',
  },
  form: {
    nameExample: 'ERP, n8n, loja virtual',
    url: 'Endereço de retorno (opcional)',
    urlHint: 'Recebe a situação de cada mensagem, as respostas dos clientes e as quedas do canal.',
    secret: 'Chave do retorno (opcional)',
    secretHint: 'Vai no cabeçalho X-N8N-API-KEY.',
    secretKept: 'Já há uma chave salva. Em branco, ela fica, enquanto o site for o mesmo.',
  },
  usage: {
    title: 'Como usar “{{name}}”',
    once: 'Copie o token agora: ele não aparece de novo. Quem o tiver pode enviar mensagens e ler os seus contatos.',
    token: 'Token',
    example: 'Exemplo de envio',
    exampleHint: 'Troque o número pelo seu, com o código do país.',
    hello: 'Olá!',
    reference: 'Todas as chamadas, em OpenAPI',
  },
  sent: {
    title: 'Mensagens de “{{name}}”',
    to: 'Para',
    message: 'Mensagem',
    empty: 'Nada enviado nos últimos {{days}} dias',
  },
};
