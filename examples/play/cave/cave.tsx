<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="14" columns="14">
 <image source="tiles.png" width="224" height="16"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="spikes">
  <objectgroup draworder="index">
   <object id="1" x="2" y="10" width="12" height="6"/>
  </objectgroup>
 </tile>
 <tile id="4" type="ladder"/>
 <tile id="6" type="coin">
  <animation>
   <frame tileid="6" duration="300"/>
   <frame tileid="7" duration="150"/>
  </animation>
 </tile>
 <tile id="8" type="key"/>
 <tile id="9" type="door">
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="12" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10" type="lift">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="11" type="exit"/>
</tileset>
