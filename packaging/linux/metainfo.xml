<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
    <id>glassbox.app.Glassbox</id>
    <name>Glassbox</name>
    <summary>Four puzzle games with solvers that show their work</summary>
    <summary xml:lang="zh_CN">四款益智游戏，求解过程看得见</summary>
    <metadata_license>MIT</metadata_license>
    <project_license>MIT OR Apache-2.0</project_license>
    <description>
        <p>
            Garden, Tilt, Gomoku and Triples know whether a position can be won, and show how.
            An editor makes new levels, and lessons step through the algorithms for a class.
        </p>
    </description>
    <launchable type="desktop-id">glassbox.desktop</launchable>
    <provides>
        <binary>glassbox</binary>
        <binary>glassbox-cli</binary>
        <binary>pbrain-glassbox</binary>
        <mediatype>application/x-glassbox</mediatype>
    </provides>
    <content_rating type="oars-1.1"/>
    <releases>
        <release version="@VERSION@" date="@DATE@"/>
    </releases>
</component>
