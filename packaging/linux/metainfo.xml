<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.dicepeer.dicepeer</id>
  <name>dicepeer</name>
  <summary>Dice games among friends, with provably fair dice</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play 23 dice games against bots, with friends on your network, or with friends anywhere by
      sending one short code. There is no game server and no account.
    </p>
    <p>Every app helps to make every roll, so anyone can prove afterwards that a game was fair.</p>
  </description>
  <launchable type="desktop-id">org.dicepeer.dicepeer.desktop</launchable>
  <provides>
    <binary>dicepeer</binary>
    <mediatype>application/x-dicepeer-record</mediatype>
    <mediatype>x-scheme-handler/dicepeer</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
