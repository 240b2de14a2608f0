<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cave" tilewidth="16" tileheight="16" tilecount="3" columns="0">
 <tile id="0" type="ice"/>
 <tile id="1" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="snow">
  <properties>
   <property name="slipmaze" value="floor"/>
  </properties>
 </tile>
</tileset>
