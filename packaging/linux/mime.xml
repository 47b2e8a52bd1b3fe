<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
    <mime-type type="application/x-glassbox">
        <comment>Glassbox pack</comment>
        <comment xml:lang="zh_CN">Glassbox 关卡包</comment>
        <sub-class-of type="application/json"/>
        <icon name="glassbox"/>
        <glob pattern="*.glassbox"/>
    </mime-type>
</mime-info>
