// These are apart from the app's own words, which may be what failed to load. The translations are model-made.
export const MESSAGES = {
  en: {
    crashed: "Horseplay has stopped because of a fault of its own. Reload to go on; your board is kept.",
    missingFile:
      "Horseplay could not start, because one of its files did not arrive. Check your connection and reload. If that does not help, the file is missing or damaged on this site.",
    oldBrowser:
      "Horseplay could not start, because this browser is too old or has WebAssembly turned off. It needs Chrome 111, Firefox 114, Safari 16.4 or later.",
    forbidden: "Horseplay could not start, because this site's security policy forbids WebAssembly.",
    noImages: "Horseplay cannot draw its pieces, because this site's security policy forbids data: images.",
    reload: "Reload",
  },
  pt: {
    crashed: "O Horseplay parou por uma falha dele mesmo. Recarregue para continuar; seu tabuleiro será mantido.",
    missingFile:
      "O Horseplay não pôde iniciar porque um de seus arquivos não chegou. Confira a conexão e recarregue. Se não resolver, o arquivo está ausente ou danificado neste site.",
    oldBrowser:
      "O Horseplay não pôde iniciar porque este navegador é antigo demais ou está com o WebAssembly desativado. Ele precisa do Chrome 111, Firefox 114, Safari 16.4 ou mais novo.",
    forbidden: "O Horseplay não pôde iniciar porque a política de segurança deste site proíbe WebAssembly.",
    noImages:
      "O Horseplay não consegue desenhar as peças, pois a política de segurança deste site proíbe imagens data:.",
    reload: "Recarregar",
  },
  es: {
    crashed: "Horseplay se detuvo por un fallo propio. Recarga para continuar; tu tablero se conserva.",
    missingFile:
      "Horseplay no pudo iniciarse porque uno de sus archivos no llegó. Revisa la conexión y recarga. Si no se soluciona, el archivo falta o está dañado en este sitio.",
    oldBrowser:
      "Horseplay no pudo iniciarse porque este navegador es demasiado antiguo o tiene WebAssembly desactivado. Necesita Chrome 111, Firefox 114, Safari 16.4 o posterior.",
    forbidden: "Horseplay no pudo iniciarse porque la política de seguridad de este sitio prohíbe WebAssembly.",
    noImages:
      "Horseplay no puede dibujar las piezas, porque la política de seguridad de este sitio prohíbe las imágenes data:.",
    reload: "Recargar",
  },
};
