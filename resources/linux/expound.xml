<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-expound+json">
    <comment>Expound lesson</comment>
    <comment xml:lang="tr">Expound dersi</comment>
    <sub-class-of type="application/json"/>
    <icon name="expound"/>
    <glob pattern="*.expound"/>
  </mime-type>
</mime-info>
