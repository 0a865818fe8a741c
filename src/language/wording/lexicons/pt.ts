import type { Lexicon } from '../lexicon.js';

export const pt: Lexicon = {
  words: {
    grammar: `o a os as um uma uns umas este esta estes estas isto esse essa isso deste desta de do da dos das em no na
      nos nas num numa ao aos à com sem por pelo pela para sobre entre e ou que qual como where/onde seu sua seus suas
      me lhe é são ser está estão tem há pode podem posso deve not/não mais muito qualquer algum alguma outro outra outros aqui
      my/meu/meus/minha/minhas`,
    condition: 'quando se this-tool/esta-ferramenta',
    filler: `ajuda ajudar auxiliar gerenciar gerir lidar tratar atender fornecer oferecer permitir usar uso utilizar quer
      quero quiser deseja precisa ask/pede/pedir/solicita responder executar realizar fazer faz chamar processar processo
      iniciar início serve contém relacionado específico especificado determinado existente atual selecionado disponível
      geral gerais genérico vários diversos básico simples principal coisa algo digite insira descrever
      certifique escolher obtenha adicione usando corresponder preencher através`,
    self: 'tópico tema ferramenta agente bot assistente ação ações operação operações fluxo conector componente função servidor',
    user: 'usuário/utilizador/alguém/pessoa',
    request: 'request/solicitação/solicitações pergunta/consulta/dúvida/questão/questões',
    placeholder:
      'sem-título sem-nome teste novo cópia temporário rascunho exemplo sample/amostra padrão personalizado lição pendente a-definir description/descrição',
    value: `dado dados informação informações detalhe entrada saída resultado resposta valor variável parâmetro texto cadeia
      número objeto conteúdo`,
    read: 'obter/obtém/recuperar/mostrar/exibir/ver/listar/lista/ler/lê/buscar/pesquisar/procurar/consultar/verificar/retorna/saber',
    action: `criar/adicionar/abrir/registrar/inserir/gerar atualizar/alterar/mudar/modificar/editar/trocar
      delete/excluir/exclui/eliminar/apagar/remover cancelar fechar/encerrar enviar/envia/postar/publicar redefinir/repor/resetar
      book/reservar/agendar/marcar aprovar rejeitar carregar baixar mover salvar/guardar`,
    field: `finanças/financeiro rh/recursos-humanos ti/tecnologia vendas jurídico administração suporte empresa produto
      serviço política segurança relatório análise menu opção opções configuração problema conta
      passo etapa cenário parte fase exercício módulo`,
    plumbing: `todo/todos/cada linha coluna tabela registro/registo item itens campo arquivo/ficheiro pasta documento biblioteca
      caminho identificador nome chave propriedade metadados tipo estado/status/rastrear/acompanhar anexo correio caixa mensagem mensagens canal
      equipe cartão calendário evento reunião contato perfil grupo tarefa planilha modelo banco-de procedimento armazenado
      ambiente organização acesso remoto filtro aprovação sua-conta termo perfis dinâmico`,
    subject: `senha/palavra-passe esqueceu/esqueci/esquecida chamado/chamados/ticket/incidente férias/folga/ausência
      pedido/pedidos/compra/encomenda entrega/envio/pacote fatura/boleto reembolso/devolução despesa preço/custo pagamento
      salário/holerite funcionário/colaborador/empregado cliente fornecedor/fornecedores reserva/agendamento horário saldo iva cpf`,
  },
  vague: {
    machinery: `módulo lógica núcleo motor base principal comum passo etapa fase bloco ramo variante versão modo
      processo rotina auxiliar geral adaptável`,
    activity: `análise/analisar cálculo/calcular avaliação/avaliar validação/validar verificação processamento
      classificação/classificar formatação extração preparação otimização decisão confirmação/confirmar
      seleção configuração planejamento acompanhamento explorar roteador triagem`,
    wide: `cliente funcionário/colaborador estudante/aluno paciente convidado parceiro fornecedor/fornecedores cidadão
      comunidade equipe dispositivo rede sistema projeto programa estratégia objetivo risco qualidade regra
      norma cultura desempenho desenvolvimento comunicação ideia dica solução revisão resumo recurso
      treinamento saúde viagem transporte dinheiro produção comercial próximo voltar sim`,
  },
  endings: /(?:[aei]ndo|[ai]d[ao]s?|[aei]r|[ae]m|[aeo]s?|s)$/,
  copy: /^copia d[eoa] |[-–(_] ?(?:copia|copiar)[ \d()]{0,6}$/,
  stub: /(?:consultas|perguntas|solicitacoes) como (?:estas|essas|as seguintes)/,
  exclusion: /\b(?:nao (?:o |a )?(?:use|usar|utilize|serve|e para|cobre)|nao para|em vez d\w+|exceto)\b/,
  sentences: {
    examples: 'Use este tópico para pedidos como {}.',
    occasion: 'Use quando o usuário perguntar sobre {}.',
    needs: 'Precisa destes dados: {}.',
    answers: 'A resposta do usuário a {}',
    purpose: ' para a tarefa {}. Formato: <formato>. Exemplo: <valor>.',
    blanks: { task: 'O que faz', data: 'quais dados', subject: 'qual assunto' },
  },
};
