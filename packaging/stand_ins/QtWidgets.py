"""Takes the place of Qt's widgets in the packages, where they would add 14 MB.

The app has no widget. qasync imports them only to ask for the running application.
"""

from PySide6.QtGui import QGuiApplication

QApplication = QGuiApplication
