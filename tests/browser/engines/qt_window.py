"""One bare window of Qt's Chromium. Run by the system's Python, which has PyQt5."""

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

app = QApplication(["ofrenda"])
view = QWebEngineView()
view.resize(1280, 720)
view.load(QUrl("about:blank"))
view.show()
app.exec_()
