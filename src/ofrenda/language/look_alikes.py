"""Cyrillic, Greek, small capitals and others that pass for our letters, or for an apostrophe."""

LOOK_ALIKES = dict(
    zip(
        "АВЕКМНОРСТУХЅІЈӀаеорсухѕіјһԁԛԝӏпкмтвнΑΒΕΖΗΙΚΜΝΟΡΤΥΧαεικνορτυχγηωօսո"
        "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢıɑɡøØłŁđĐ€¥’‘ʼʻ´`′",
        "abekmhopctyxsijlaeopcyxsijhdqwlnkmtbhabezhikmnoptyxaeikvoptuxynwoun"
        "abcdefghijklmnoprstuvwyziagoollddey'''''''",
        strict=True,
    )
)
