<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.greenwave.Greenwave</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Greenwave developers</developer_name>

  <name>Greenwave</name>
  <name xml:lang="de">Greenwave</name>
  <name xml:lang="es">Greenwave</name>
  <name xml:lang="ru">Greenwave</name>
  <name xml:lang="zh_CN">Greenwave</name>
  <summary>Build roads and junctions that keep the traffic moving</summary>
  <summary xml:lang="de">Baue Straßen und Kreuzungen, die den Verkehr fließen lassen</summary>
  <summary xml:lang="es">Construye calles y cruces para que el tráfico fluya</summary>
  <summary xml:lang="ru">Стройте дороги и перекрёстки, на которых не бывает пробок</summary>
  <summary xml:lang="zh_CN">修建道路和路口，让车流畅通无阻</summary>
  <description>
    <p>Lay roads, signs and lights within a budget, then run the traffic. A bad design jams, and the game shows you why. There is a campaign, a daily puzzle, a sliding-car parking puzzle, and an editor for levels of your own.</p>
    <p xml:lang="de">Baue mit begrenztem Budget Straßen, Schilder und Ampeln und lass dann den Verkehr rollen. Bei einem schlechten Entwurf staut es sich, und das Spiel zeigt dir, warum. Es gibt eine Kampagne, ein tägliches Rätsel, ein Schiebepuzzle mit parkenden Autos und einen Editor für eigene Level.</p>
    <p xml:lang="es">Coloca calles, señales y semáforos sin pasarte del presupuesto y pon el tráfico en marcha. Un mal diseño se atasca, y el juego te muestra por qué. Incluye una campaña, un reto diario, un rompecabezas de coches aparcados y un editor para crear tus propios niveles.</p>
    <p xml:lang="ru">Прокладывайте дороги, ставьте знаки и светофоры, не выходя за рамки бюджета, а затем запускайте движение. Неудачный проект приведёт к пробке, и игра покажет почему. В игре есть кампания, ежедневная задача, головоломка с парковкой и редактор для собственных уровней.</p>
    <p xml:lang="zh_CN">在预算内铺设道路、设置标志和红绿灯，然后让车流跑起来。设计不当就会堵车，游戏会告诉你原因。游戏包含战役、每日谜题、挪车谜题和关卡编辑器。</p>
  </description>

  <launchable type="desktop-id">Greenwave.desktop</launchable>
  <provides>
    <binary>greenwave</binary>
    <binary>greenwave-cli</binary>
    <mediatype>application/x-greenwave-level</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>

  <!-- scripts/package fills this from releases.json. -->
  <releases/>
</component>
