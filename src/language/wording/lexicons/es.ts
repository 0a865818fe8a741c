import type { Lexicon } from '../lexicon.js';

export const es: Lexicon = {
  words: {
    grammar: `el la los las lo un una unos unas este esta estos estas esto ese esa de del a al en con sin por para sobre
      desde mediante entre y e o u que qué cual cuál como cómo where/donde se su sus tu tus me le les es son ser está
      están ha han hay puede pueden puedo debe not/no más muy cualquier algún alguna otro otra otros otras aquí acerca
      my/mi/mis`,
    condition: 'cuando si this-tool/esta-herramienta',
    filler: `ayuda ayudar asistir gestionar gestión manejar atender atiende tratar proporcionar ofrecer permitir usar uso
      utilizar utiliza quiere quiero querer desea necesita necesito ask/pide/pedir/solicita responder ejecutar realizar hacer
      hace llamar procesar proceso iniciar inicio sirve encarga contiene relacionado específico especificado determinado
      existente actual seleccionado disponible general genérico varios diversos básico simple sencillo principal cosa
      algo introducir introducido ingresar escriba describir
      a-través asegúrese seleccione obtenga enumere administrar dada coincidir rellenar`,
    self: 'tema herramienta agente bot asistente acción operación flujo conector componente función servidor',
    user: 'usuario/usuaria/alguien/persona',
    request: 'request/solicitud/petición pregunta/consulta/duda',
    placeholder: `sin-título sin-nombre prueba nuevo copia temporal borrador ejemplo muestra-de predeterminado
      personalizado lección pendiente por-definir description/descripción`,
    value:
      'dato información detalle entrada salida resultado respuesta valor variable parámetro texto cadena número objeto contenido',
    read: 'obtener/obtiene/recuperar/mostrar/muestra/ver/listar/lista/enumerar/leer/lee/buscar/búsqueda/consultar/comprobar/comprueba/verificar/revisar/devuelve/saber',
    action: `crear/creación/agregar/agregue/añadir/abrir/registrar/insertar/generar actualizar/cambiar/modificar/editar delete/eliminar/borrar/quitar
      cancelar/anular cerrar/cierra enviar/envía/publicar/mandar restablecer/restablece/reiniciar book/reservar/agendar/programar
      aprobar/aprueba rechazar cargar/subir descargar mover guardar`,
    field: `finanzas rrhh/recursos-humanos ti/tecnología ventas legal administración soporte empresa producto servicio
      política seguridad informe/reporte análisis menú opción configuración problema cuenta
      paso escenario parte fase ejercicio módulo`,
    plumbing: `todo/todos/cada fila columna tabla registro elemento campo archivo/fichero carpeta documento biblioteca sitio
      ruta identificador nombre clave propiedad metadatos tipo estado/rastrear vínculo/enlace adjunto correo electrónico buzón mensaje
      canal equipo tarjeta calendario evento reunión contacto perfil grupo tarea hoja libro plantilla base procedimiento
      almacenado entorno organización acceso remoto filtro fecha aprobación su-cuenta término dinámico`,
    subject: `contraseña olvidado/olvidó/olvidé/olvida ticket/incidencia/caso vacaciones/días-libres/ausencia
      pedido/pedidos/compra/orden entrega/envío/paquete factura reembolso/devolución gasto precio/coste/costo pago
      nómina/salario/sueldo empleado/trabajador cliente proveedor cita/reserva horario saldo iva dni de-manejo`,
  },
  vague: {
    machinery: `módulo lógica núcleo motor base principal común paso etapa fase bloque bucle rama variante versión modo
      proceso rutina auxiliar general adaptable`,
    activity: `análisis/analizar cálculo/calcular evaluación/evaluar validación/validar verificación procesamiento
      clasificación/clasificar formato extracción preparación optimización decisión confirmación/confirmar
      selección configuración planificación seguimiento explorar enrutador`,
    wide: `cliente empleado estudiante/alumno paciente invitado socio proveedor ciudadano comunidad equipo
      dispositivo red sistema proyecto programa estrategia objetivo riesgo calidad regla norma cultura
      rendimiento desarrollo comunicación idea consejo solución revisión resumen recurso trámite formación
      salud viaje transporte vivienda dinero operaciones producción comercial siguiente volver`,
  },
  endings: /(?:ando|iendo|[ai]d[ao]s?|[aei]r|[ae]n|[aeo]s?|s)$/,
  copy: /^copia de |[-–(_] ?copia[ \d()]{0,6}$/,
  stub: /(?:consultas|preguntas|solicitudes) como (?:estas|las siguientes)/,
  exclusion:
    /\b(?:no (?:lo |la |se )?(?:uses?|usar|usa|utili[cz]\w{1,2}|sirve|es para|cubre)|no para|en su lugar|excepto|salvo)\b/,
  sentences: {
    examples: 'Usa este tema para solicitudes como {}.',
    occasion: 'Se usa cuando el usuario pregunta por {}.',
    needs: 'Necesita estos datos: {}.',
    answers: 'La respuesta del usuario a {}',
    purpose: ' para la tarea {}. Formato: <formato>. Ejemplo: <valor>.',
    blanks: { task: 'Qué hace', data: 'qué datos', subject: 'qué asunto' },
  },
};
