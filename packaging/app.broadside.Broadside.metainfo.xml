<?xml version="1.0" encoding="UTF-8"?>
<!-- What a software centre shows. -->
<component type="desktop-application">
  <id>app.broadside.Broadside</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Broadside</name>
  <summary>Break words, knock out bricks and sink ghost ships</summary>
  <description>
    <p>
      Broadside is an arcade of three games from a print shop by the sea. Each has plain classic
      rules and livelier arcade ones.
    </p>
    <ul>
      <li>Word Breaker turns a book, a PDF, a web page or any other text into a wall of bricks.</li>
      <li>Brick Out is the game of 1981, with a campaign of 24 levels. It also plays LBreakout level sets.</li>
      <li>Ghost Pirates asks you to sink a moonlit fleet in the fewest clicks.</li>
    </ul>
    <p>
      Both brick games have runs, with perks to choose and bosses to beat, and a new daily run each
      day. Two can play at once with a paddle each, and up to eight can take turns.
    </p>
    <p>
      Study turns a word list into a game that teaches it, and shows a teacher the results of a whole
      class. Two editors make level sets and fleets, which you can send as a link.
    </p>
    <p>
      Every game is saved as you play, so you can go on with it later or watch it again. The menus
      come in eleven languages.
    </p>
  </description>
  <launchable type="desktop-id">broadside.desktop</launchable>
  <provides>
    <binary>broadside</binary>
    <mediatype>application/x-broadside-recording</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
  </releases>
</component>
