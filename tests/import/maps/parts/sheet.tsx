<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="12" tileheight="10" spacing="4" margin="2" tilecount="14" columns="14" objectalignment="top">
 <tileoffset x="1" y="-2"/>
 <properties>
  <property name="heavy" type="bool" value="true"/>
 </properties>
 <image source="../../../../examples/play/cave/tiles.png" trans="ff00fe" width="224" height="16"/>
 <tile id="1" type="trap">
  <properties>
   <property name="damage" type="int" value="2"/>
   <property name="sound" type="file" value="snap.wav"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" type="tooth" x="0.5" y="10">
    <polygon points="0,0 5.25,-7.5 11,0"/>
   </object>
   <object id="2" x="2" y="1" width="4" height="4">
    <ellipse/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="100"/>
   <frame tileid="3" duration="250"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="rock" type="corner" tile="-1">
   <wangcolor name="a" color="#ff0000" tile="-1" probability="1">
    <properties>
     <property name="not-the-tilesets" value="x"/>
    </properties>
   </wangcolor>
  </wangset>
 </wangsets>
</tileset>
