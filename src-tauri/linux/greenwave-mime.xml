<?xml version="1.0" encoding="UTF-8"?>
<!-- A type of its own: claiming application/json could make the game the default for every JSON file. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-greenwave-level">
    <comment>Greenwave level</comment>
    <comment xml:lang="de">Greenwave-Level</comment>
    <comment xml:lang="es">Nivel de Greenwave</comment>
    <comment xml:lang="ru">Уровень Greenwave</comment>
    <comment xml:lang="zh_CN">Greenwave 关卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="greenwave"/>
    <glob pattern="*.greenwave.json"/>
  </mime-type>
</mime-info>
